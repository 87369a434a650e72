import type { JSX } from "preact";
import { IconButton } from "../ui/button.tsx";
import type { MenuItem } from "../ui/menu.tsx";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { commandOf, type CommandName } from "./commands.ts";

export function CommandButton({ name }: { name: CommandName }): JSX.Element {
  const { label, icon, tip = label, keys, isDisabled, isOn, run } = commandOf(useWorkbench(), name);
  return <IconButton icon={icon} label={label} tip={tip} shortcut={keys?.[0]} disabled={isDisabled} isPressed={isOn} onClick={run} />;
}

export function menuItem(workbench: Workbench, name: CommandName): MenuItem {
  const { label, icon, keys, isDisabled, isOn, run } = commandOf(workbench, name);
  return { label, icon: isOn === undefined ? icon : undefined, shortcut: keys?.[0], isDisabled, isChecked: isOn, run };
}
