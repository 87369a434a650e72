import { effect } from "@preact/signals";
import { Compartment, type Extension, type TransactionSpec } from "@codemirror/state";
import { ViewPlugin, type EditorView } from "@codemirror/view";

/**
 * Makes an editor follow signals. `read` reads them, and what it returns is called a moment later, since an editor
 * takes no change while it is making one.
 */
export function following(read: () => (view: EditorView) => TransactionSpec): Extension {
  return ViewPlugin.define((view) => ({
    destroy: effect(() => {
      const change = read();
      queueMicrotask(() => { view.dispatch(change(view)); });
    }),
  }));
}

/** Extensions that depend on signals. */
export function configuredBy(read: () => Extension): Extension {
  const compartment = new Compartment();
  return [
    compartment.of([]),
    following(() => {
      const effects = compartment.reconfigure(read());
      return () => ({ effects });
    }),
  ];
}
