import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { defineWords } from "../words.ts";
import { IconButton } from "./button.tsx";
import "./dialog.css";

const words = defineWords({ close: ["Close", "关闭"] });

interface Props {
  title: string;
  class?: string;
  /** The buttons at its foot. One of type `submit` calls `onSubmit`, as Enter does. */
  actions?: ComponentChildren;
  onSubmit?: (form: HTMLFormElement) => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Is modal while it is rendered. */
export function Dialog({ title, class: extra = "", actions, onSubmit, onClose, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  // The button that closes comes last, so that the first field gets the focus.
  return (
    <dialog ref={ref} class={`dialog ${extra}`} aria-labelledby={titleId} onCancel={(event) => { if (event.target === ref.current) onClose(); }}>
      <h2 id={titleId}>{title}</h2>
      <form onSubmit={(event) => { event.preventDefault(); onSubmit?.(event.currentTarget); }}>
        <div class="dialog-body">{children}</div>
        {actions && <footer>{actions}</footer>}
      </form>
      <IconButton icon="close" label={words("close")} class="dialog-close" onClick={onClose} />
    </dialog>
  );
}
