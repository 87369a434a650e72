// Tutorials print parts of shaders. The engine knows where each belongs, and this offers to put it there.
import { isolateHistory, undo } from "@codemirror/commands";
import { Prec, StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, showPanel, type Panel } from "@codemirror/view";
import type { Placement } from "../protocol/index.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";
import { changesBetween, toDoc } from "./text_changes.ts";
import { words } from "./words.ts";

type Offer = { doc: Text; placements: Placement[] } | "taken";

const setOffer = StateEffect.define<Offer | null>();

const offered = StateField.define<Offer | null>({
  create: () => null,
  update(offer, { effects, docChanged, selection }) {
    for (const effect of effects) if (effect.is(setOffer)) return effect.value;
    return docChanged || selection ? null : offer;
  },
  provide: (field) => showPanel.from(field, (offer) => offer && ((view) => barFor(view, offer))),
});

function place(view: EditorView, doc: Text, next: Offer | null): void {
  const changes = changesBetween(view.state.doc, doc);
  let longest = { anchor: view.state.selection.main.map(changes).head, length: 0 };
  changes.iterChangedRanges((_from, _to, from, to) => { if (to - from > longest.length) longest = { anchor: from, length: to - from }; });
  const selection = { anchor: longest.anchor };
  view.dispatch({ changes, selection, effects: [setOffer.of(next), EditorView.scrollIntoView(selection.anchor, { y: "center" })], annotations: isolateHistory.of("full") });
}

function accept(view: EditorView): boolean {
  const offer = view.state.field(offered);
  if (!offer || offer === "taken") return false;
  place(view, offer.doc, null);
  return true;
}

function dismiss(view: EditorView): boolean {
  if (view.state.field(offered)) view.dispatch({ effects: setOffer.of(null) });
  return false;
}

function barFor(view: EditorView, offer: Offer): Panel {
  const click = (command: (view: EditorView) => boolean) => () => {
    command(view);
    view.focus();
  };
  const parts = offer === "taken" ? [] : [...new Set(offer.placements.map(({ what }) => words(what)))];
  const dom = toElement("code-offer", [
    <span role="status">{offer === "taken" ? words("wasPlaced") : words("looksLike", parts.join(words("listSeparator")))}</span>,
    offer === "taken"
      ? <Button onClick={click(undo)}>{words("undo")}</Button>
      : <Button look="primary" aria-keyshortcuts="Enter" onClick={click(accept)}>{words("putInPlace")} ↵</Button>,
    <IconButton icon="close" label={words("dismiss")} shortcut="Esc" onClick={click(dismiss)} />,
  ]);
  return { dom, top: true };
}

const withoutSpaces = (doc: Text): string => doc.toString().replace(/\s+/g, "");

/** The call goes out before the editor pastes, so the engine places the text in the file as it was. */
async function offerPlace(file: OpenFile, text: string): Promise<void> {
  const { view, path } = file;
  const { doc, selection } = view.state;
  const versionOfPaste = file.version + 1;
  const answer = await file.workbench.engine.call("placeFragment", { path, text, line: doc.lineAt(selection.main.head).number });
  if (!answer || file.version !== versionOfPaste) return;
  const placed = toDoc(answer.text);
  if (withoutSpaces(placed) === withoutSpaces(view.state.doc)) return;
  if (withoutSpaces(doc) === "" || answer.placements.some(({ what }) => what === "file")) place(view, placed, "taken");
  else view.dispatch({ effects: setOffer.of({ doc: placed, placements: answer.placements }) });
}

export function placePasted(file: OpenFile): Extension {
  return [
    offered,
    EditorView.domEventObservers({
      paste({ clipboardData }) {
        const text = clipboardData?.getData("text/plain");
        if (text && file.language !== "yaml") file.workbench.run(offerPlace(file, text));
      },
    }),
    Prec.highest(keymap.of([{ key: "Enter", run: accept }, { key: "Escape", run: dismiss }])),
  ];
}
