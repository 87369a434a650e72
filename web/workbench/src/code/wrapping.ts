import { signal } from "@preact/signals";
import { countColumn, type Extension, type Range } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from "@codemirror/view";
import { remember } from "../ui/remember.ts";
import { configuredBy } from "./following.ts";

/** The editor is often narrow, and the debugger's values stand at the ends of its lines. */
export const wrapsLines = remember("wrapsLines", signal(true));

const deepestIndent = 24;

/** What is wrapped starts one step further in than its line does. */
function hangingIndents({ state, viewport }: EditorView): DecorationSet {
  const lines: Range<Decoration>[] = [];
  for (let from = viewport.from; from <= viewport.to;) {
    const line = state.doc.lineAt(from);
    const columns = Math.min(countColumn(line.text, state.tabSize, line.text.search(/\S|$/)), deepestIndent) + state.tabSize;
    lines.push(Decoration.line({ class: "code-hanging", attributes: { style: `--hang: ${String(columns)}ch` } }).range(line.from));
    from = line.to + 1;
  }
  return Decoration.set(lines);
}

const wrapped: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define((view) => ({
    indents: hangingIndents(view),
    update({ docChanged, viewportChanged }) { if (docChanged || viewportChanged) this.indents = hangingIndents(view); },
  }), { decorations: ({ indents }) => indents }),
];

export const wrapping = configuredBy(() => wrapsLines.value ? wrapped : []);
