import type { ButtonHTMLAttributes, JSX, Ref } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import "./button.css";

interface Props extends Omit<ButtonHTMLAttributes, "class" | "role" | "icon"> {
  ref?: Ref<HTMLButtonElement>;
  class?: string;
  icon?: IconName;
  /** What its tooltip says. Any element gets one from `data-tip` and `data-keys`. */
  tip?: string;
  /** Such as `Ctrl+S`. It is only shown. */
  shortcut?: string;
  isPressed?: boolean;
}

export type ButtonProps = Props & { look?: "plain" | "primary" | "quiet" };

export function Button({ look = "plain", class: extra = "", icon, tip, shortcut, isPressed, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look} ${extra}`} data-tip={tip} data-keys={shortcut} aria-pressed={isPressed} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** The label is its name, and its tooltip unless there is a `tip`. */
export function IconButton({ label, class: extra = "", ...rest }: Props & { icon: IconName; label: string }): JSX.Element {
  return <Button look="quiet" class={`square ${extra}`} aria-label={label} tip={label} {...rest} />;
}
