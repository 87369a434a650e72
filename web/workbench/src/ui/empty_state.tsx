import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import "./empty_state.css";

/** Fills a panel that has nothing to show, and says how to change that. The children are buttons. */
export function EmptyState({ icon, text, children }: { icon?: IconName; text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty-state">
      {icon && <Icon name={icon} size={22} />}
      <p>{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}
