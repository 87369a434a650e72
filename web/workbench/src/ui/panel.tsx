import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import "./panel.css";

interface Props extends Pick<HTMLAttributes, "onDragOver" | "onDragLeave" | "onDrop"> {
  title: string;
  /** At the right of its title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, actions, children, ...rest }: Props): JSX.Element {
  return (
    <section class="panel" aria-label={title} {...rest}>
      <div class="bar"><h2 class="panel-title clipped">{title}</h2>{actions}</div>
      {children}
    </section>
  );
}
