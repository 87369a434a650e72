import { forEachDiagnostic, lintGutter, lintKeymap, setDiagnostics, type Action, type Diagnostic } from "@codemirror/lint";
import { signal } from "@preact/signals";
import type { ChangeDesc, EditorState, Extension, Text } from "@codemirror/state";
import { keymap, ViewPlugin, type EditorView } from "@codemirror/view";
import type { Message } from "../protocol/index.ts";
import { following } from "./following.ts";
import { offsetAt, spanOf, type Problem, type Published, type TextEdit } from "./language_client.ts";
import type { OpenFile } from "./open_file.ts";
import { words } from "./words.ts";

/** The problem may have moved by the time that the fix is chosen, so the fix is placed from its start. */
function fixOf(doc: Text, problemStart: number, { range, newText }: TextEdit): Action {
  const { from, to } = spanOf(doc, range);
  const old = doc.sliceString(from, to);
  return {
    name: newText === "" ? words("remove", old) : words(old === "" ? "insert" : "replaceWith", newText.trim()),
    apply(view, start) {
      const changes = { from: from + start - problemStart, to: to + start - problemStart, insert: newText };
      const isIntact = changes.from >= 0 && changes.to <= view.state.doc.length && view.state.sliceDoc(changes.from, changes.to) === old;
      if (isIntact) view.dispatch({ changes, userEvent: "input.fix" });
      view.focus();
    },
  };
}

/** Null if the text has changed meanwhile. */
async function withFixes(file: OpenFile, { diagnostics }: Published): Promise<Diagnostic[] | null> {
  const { doc } = file.view.state;
  const range = { start: { line: 0, character: 0 }, end: { line: doc.lines, character: 0 } };
  const fixes = diagnostics.length > 0 ? await file.client.ask("textDocument/codeAction", { textDocument: file.textDocument, range }) : [];
  if (file.view.state.doc !== doc) return null;
  const editsFor = (problem: Problem): TextEdit[] => (fixes ?? [])
    .filter((fix) => JSON.stringify(fix.diagnostics) === JSON.stringify([problem]))
    .flatMap((fix) => Object.values(fix.edit.changes).flat());
  return diagnostics.map((problem) => {
    const span = spanOf(doc, problem.range);
    const severity = ({ 1: "error", 2: "warning", 3: "info" } as const)[problem.severity];
    return { ...span, severity, source: problem.code, message: problem.message, actions: editsFor(problem).map((edit) => fixOf(doc, span.from, edit)) };
  });
}

function fromMessage(state: EditorState, { line = 1, column = 1, severity, code, text }: Message): Diagnostic {
  const from = offsetAt(state.doc, { line: line - 1, character: Math.max(column - 1, 0) });
  return { from, to: state.wordAt(from)?.to ?? from, severity: severity === "note" ? "info" : severity, source: code, message: text };
}

/** The engine and the language server often find the same fault. The engine knows whether it stops the picture. */
function merged(state: EditorState, served: Diagnostic[], messages: Message[]): Diagnostic[] {
  const keyOf = ({ from, source = "" }: Diagnostic): string => `${source} ${String(state.doc.lineAt(from).number)}`;
  const known = new Set(served.map(keyOf));
  const drawn = messages.map((message) => fromMessage(state, message));
  const asDrawn = (found: Diagnostic): Diagnostic => {
    const twin = drawn.find((each) => keyOf(each) === keyOf(found) && each.severity !== found.severity);
    return twin ? { ...found, severity: twin.severity, message: twin.message } : found;
  };
  return [...served.map(asDrawn), ...drawn.filter((found) => !known.has(keyOf(found)))];
}

function fixOnLine(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const fixes: (() => void)[] = [];
  forEachDiagnostic(view.state, ({ actions: [fix] = [] }, from, to) => {
    if (fix && from <= line.to && to >= line.from) fixes.push(() => { fix.apply(view, from, to); });
  });
  fixes[0]?.();
  return true;
}

export function problems(file: OpenFile): Extension {
  const served = signal<Diagnostic[]>([]);
  const move = (changes: ChangeDesc): void => {
    for (const each of served.peek()) [each.from, each.to] = [changes.mapPos(each.from, -1), changes.mapPos(each.to, -1)];
  };
  const take = async (published: Published | null): Promise<void> => {
    const found = published && await withFixes(file, published);
    if (found) served.value = found;
  };
  return [
    lintGutter(),
    keymap.of([...lintKeymap, { key: "Mod-.", run: fixOnLine }]),
    ViewPlugin.define(() => ({
      update: ({ docChanged, changes }) => { if (docChanged) move(changes); },
      destroy: file.published.subscribe((published) => void take(published)),
    })),
    following(() => {
      const messages = file.workbench.engine.state.messages.value.filter((each) => each.file === file.path && each.line !== undefined);
      const fromServer = served.value;
      return ({ state }) => setDiagnostics(state, merged(state, fromServer, messages));
    }),
  ];
}
