import { StateEffect, StateField, type EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet, type ViewUpdate } from "@codemirror/view";
import { NoteChip } from "../debug/note.tsx";
import { debuggerOf } from "../debug/state.ts";
import type { Listing, Note, Paintable, Path, SourceLine } from "../protocol/index.ts";
import { following } from "./following.ts";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";

interface LineValues {
  source: SourceLine;
  /** By name. Of several, the last. */
  notes: Map<string, Note>;
}

/** A line shows its values in the first of the listings that ran it. */
function valuesByLine(listings: Listing[], path: Path): LineValues[] {
  const lines = new Map<number, LineValues & { listing: Listing }>();
  for (const listing of new Set(listings)) {
    for (const row of listing.rows) {
      if (!("source" in row) || row.source.path !== path) continue;
      const line = lines.get(row.source.line) ?? { source: row.source, notes: new Map<string, Note>(), listing };
      lines.set(row.source.line, line);
      for (const note of line.listing === listing ? row.notes : []) {
        // There is little room, and the pointer shows what a line reads.
        if (!["call", "uniform", "texel"].includes(note.kind)) line.notes.set(note.name, note);
      }
    }
  }
  return [...lines.values()];
}

class Values extends WidgetType {
  readonly #file: OpenFile;
  readonly #line: LineValues;

  constructor(file: OpenFile, line: LineValues) {
    super();
    this.#file = file;
    this.#line = line;
  }

  toDOM(): HTMLElement {
    const { source, notes } = this.#line;
    const chips = [...notes.values()].map((note) => <NoteChip workbench={this.#file.workbench} source={source} note={note} isBrief />);
    return toElement("code-values", chips, "span");
  }
}

interface Shown {
  decorations: DecorationSet;
  /** They are of an earlier text. */
  isStale: boolean;
}

const setValues = StateEffect.define<Shown>();

/** While the text is ahead of the trace, the old values stay, so that the lines do not jump. */
const values = StateField.define<Shown>({
  create: () => ({ decorations: Decoration.none, isStale: false }),
  update(shown, { effects, changes, startState, newDoc }) {
    for (const effect of effects) if (effect.is(setValues)) return effect.value;
    if (changes.empty) return shown;
    const staysOnItsLine = (end: number): boolean =>
      newDoc.lineAt(changes.mapPos(end, -1)).to === changes.mapPos(end, 1) && changes.touchesRange(startState.doc.lineAt(end).from, end) !== "cover";
    return { decorations: shown.decorations.update({ filter: staysOnItsLine }).map(changes), isStale: true };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ decorations }) => decorations),
    EditorView.contentAttributes.from(field, ({ isStale }) => ({ class: isStale ? "code-stale" : "" })),
  ],
});

function shownFor(file: OpenFile, lines: LineValues[], state: EditorState): Shown {
  const { doc } = state;
  const isCurrent = lines.every(({ source }) => source.line <= doc.lines && doc.line(source.line).text.trimEnd() === source.text.trimEnd());
  if (!isCurrent) return { ...state.field(values), isStale: true };
  const widgets = lines.filter(({ notes }) => notes.size > 0)
    .map((line) => Decoration.widget({ widget: new Values(file, line), side: 1 }).range(doc.line(line.source.line).to));
  return { decorations: Decoration.set(widgets, true), isStale: false };
}

function movedBy({ changes, startState, state }: ViewUpdate, variable: Paintable): Paintable {
  if (variable.line > startState.doc.lines) return variable;
  const { from, to, text } = startState.doc.line(variable.line);
  const offset = changes.mapPos(Math.min(from + (variable.column === undefined ? text.search(/\S|$/) : variable.column - 1), to), 1);
  const line = state.doc.lineAt(offset);
  return { ...variable, line: line.number, column: variable.column && offset - line.from + 1 };
}

/** Writes the values at the debugged pixel behind their lines. */
export function inlineValues(file: OpenFile): Extension {
  const debug = debuggerOf(file.workbench);
  const { listings, listing } = debug;
  return [
    values,
    EditorView.updateListener.of((update) => { if (update.docChanged) debug.movePainted(file.path, (variable) => movedBy(update, variable)); }),
    following(() => {
      const lines = valuesByLine(listing.value ? [listing.value, ...listings.value] : [], file.path);
      return ({ state }) => ({ effects: setValues.of(shownFor(file, lines, state)) });
    }),
  ];
}
