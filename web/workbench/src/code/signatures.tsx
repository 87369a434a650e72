import type { Extension } from "@codemirror/state";
import { EditorView, keymap, type Tooltip, type ViewUpdate } from "@codemirror/view";
import { CursorTooltip } from "./cursor_tooltip.ts";
import type { SignatureHelp } from "./language_client.ts";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";

const shown = new CursorTooltip(true);

function tooltipFor({ signatures, activeSignature, activeParameter }: SignatureHelp, pos: number): Tooltip | null {
  const signature = signatures[activeSignature];
  if (!signature) return null;
  const { label, documentation, parameters } = signature;
  const [from, to] = parameters[activeParameter]?.label ?? [0, 0];
  const content = [
    <code class="code">
      {label.slice(0, from)}<b>{label.slice(from, to)}</b>{label.slice(to)}
      {signatures.length > 1 && <span class="dim"> {activeSignature + 1}/{signatures.length}</span>}
    </code>,
    documentation && <p>{documentation}</p>,
  ];
  return { pos, above: true, create: () => ({ dom: toElement("code-tip code-signature", content) }) };
}

function ask(file: OpenFile): boolean {
  const { state } = file.view;
  const { head } = state.selection.main;
  const asking = file.client.ask("textDocument/signatureHelp", file.at(head), true);
  void shown.show(file.view, asking.then((help) => help && tooltipFor(help, shown.in(state)?.pos ?? head)));
  return true;
}

function startsArgument({ state, transactions }: ViewUpdate): boolean {
  const { head } = state.selection.main;
  return transactions.some((each) => each.isUserEvent("input.type")) && /[(,]/.test(state.sliceDoc(head - 1, head));
}

/** Shows the parameters of the call that is being typed. */
export function signatures(file: OpenFile): Extension {
  return [
    shown.extension,
    EditorView.updateListener.of((update) => {
      const hasMoved = update.docChanged || update.selectionSet;
      if (hasMoved && (shown.in(update.state) || startsArgument(update))) ask(file);
    }),
    keymap.of([{ key: "Mod-Shift-Space", run: () => ask(file) }]),
  ];
}
