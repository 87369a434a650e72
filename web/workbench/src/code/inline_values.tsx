import { StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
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
        if (note.kind !== "call") line.notes.set(note.name, note);
      }
    }
  }
  return [...lines.values()];
}

/** What a line makes matters more than what it reads, and there is little room. */
function resultsFirst(notes: Note[]): Note[] {
  const isRead = ({ kind }: Note): number => Number(kind === "uniform" || kind === "texel");
  return notes.toSorted((a, b) => isRead(a) - isRead(b));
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
    const chips = resultsFirst([...notes.values()])
      .map((note) => <NoteChip workbench={this.#file.workbench} source={source} note={note} isBrief />);
    return toElement("code-values", chips, "span");
  }
}

/** The trace may be of an older text, so a line that reads otherwise now gets nothing. */
function decorationsFor(file: OpenFile, lines: LineValues[], doc: Text): DecorationSet {
  return Decoration.set(lines.flatMap((values) => {
    const line = values.source.line <= doc.lines ? doc.line(values.source.line) : null;
    if (line?.text.trimEnd() !== values.source.text.trimEnd() || values.notes.size === 0) return [];
    return Decoration.widget({ widget: new Values(file, values), side: 1 }).range(line.to);
  }), true);
}

const setValues = StateEffect.define<DecorationSet>();

const values = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, changes, startState }) {
    for (const effect of effects) if (effect.is(setValues)) return effect.value;
    const isUntouched = (end: number): boolean => !changes.touchesRange(startState.doc.lineAt(end).from, end);
    return changes.empty ? decorations : decorations.update({ filter: isUntouched }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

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
      return ({ state }) => ({ effects: setValues.of(decorationsFor(file, lines, state.doc)) });
    }),
  ];
}
