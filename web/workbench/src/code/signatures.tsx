import { Prec, StateEffect, StateField, type Extension } from "@codemirror/state";
import { EditorView, keymap, showTooltip, type Tooltip, type ViewUpdate } from "@codemirror/view";
import type { SignatureHelp } from "./language_client.ts";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";

const show = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, changes }) {
    for (const effect of effects) if (effect.is(show)) return effect.value;
    return tooltip && { ...tooltip, pos: changes.mapPos(tooltip.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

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

async function ask(file: OpenFile): Promise<void> {
  const { view } = file;
  const { doc, selection } = view.state;
  const help = await file.client.ask("textDocument/signatureHelp", file.at(selection.main.head), true);
  if (view.state.doc !== doc || !view.state.selection.eq(selection) || !view.hasFocus) return;
  view.dispatch({ effects: show.of(help && tooltipFor(help, view.state.field(shown)?.pos ?? selection.main.head)) });
}

function hide(view: EditorView): boolean {
  if (view.state.field(shown)) view.dispatch({ effects: show.of(null) });
  return false;
}

function startsArgument({ state, transactions }: ViewUpdate): boolean {
  const { head } = state.selection.main;
  return transactions.some((each) => each.isUserEvent("input.type")) && /[(,]/.test(state.sliceDoc(head - 1, head));
}

/** Shows the parameters of the call that is being typed. */
export function signatures(file: OpenFile): Extension {
  return [
    shown,
    EditorView.updateListener.of((update) => {
      const hasMoved = update.docChanged || update.selectionSet;
      if (hasMoved && (update.state.field(shown) || startsArgument(update))) void ask(file);
    }),
    EditorView.domEventHandlers({ blur: (_, view) => hide(view) }),
    Prec.high(keymap.of([{ key: "Escape", run: hide }, { key: "Mod-Shift-Space", run: () => { void ask(file); return true; } }])),
  ];
}
