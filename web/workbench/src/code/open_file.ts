import { signal } from "@preact/signals";
import { Annotation, ChangeSet, Transaction, type Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Path } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { languageOf, type LanguageName } from "./highlighting.tsx";
import { isInLibrary, positionAt, type LanguageClient, type Position, type Published } from "./language_client.ts";
import { applyToFileText, changesBetween, toDoc } from "./text_changes.ts";

/** Marks a change that the engine has already. */
const fromEngine = Annotation.define<boolean>();

/** One file in the editor, which keeps the engine and the language server in step with it. */
export class OpenFile {
  readonly workbench: Workbench;
  readonly client: LanguageClient;
  readonly path: Path;
  readonly language: LanguageName | null;
  readonly view: EditorView;
  /** Both count from 1. */
  readonly cursor = signal({ line: 1, column: 1 });
  /** The last that the language server found in the present text. */
  readonly published = signal<Published | null>(null);
  version = 1;

  /** With the file's own line endings. */
  #text: string;
  /** What has been typed since the file's text was asked for, while the answer is awaited. */
  #typedMeanwhile: ChangeSet | null = null;
  #hasChangedAgain = false;

  constructor(workbench: Workbench, client: LanguageClient, path: Path, text: string, extensionsFor: (file: OpenFile) => Extension) {
    this.workbench = workbench;
    this.client = client;
    this.path = path;
    this.language = languageOf(path);
    this.#text = text;
    const doc = toDoc(text);
    this.#tell("didOpen", { textDocument: { ...this.textDocument, languageId: this.language, version: this.version, text: doc.toString() } });
    this.view = new EditorView({
      doc,
      extensions: [EditorView.updateListener.of((update) => { this.#follow(update); }), extensionsFor(this)],
    });
  }

  get textDocument(): { uri: string } {
    return { uri: this.client.uriOf(this.path) };
  }

  /** The parameters of a question about a place. */
  at(offset: number): { textDocument: { uri: string }; position: Position } {
    return { textDocument: this.textDocument, position: positionAt(this.view.state.doc, offset) };
  }

  close(): void {
    this.#tell("didClose", { textDocument: this.textDocument });
    this.view.destroy();
  }

  /** Takes over what has changed outside the editor. It fails if the file is gone. */
  async refresh(): Promise<void> {
    this.#hasChangedAgain = true;
    if (this.#typedMeanwhile) return;
    while (this.#hasChangedAgain) {
      this.#hasChangedAgain = false;
      const asked = this.view.state.doc;
      this.#typedMeanwhile = ChangeSet.empty(asked.length);
      try {
        const { text } = await this.workbench.engine.call("readText", { path: this.path });
        this.#merge(changesBetween(asked, toDoc(text)), this.#typedMeanwhile, text);
      } finally {
        this.#typedMeanwhile = null;
      }
    }
  }

  /** The engine merges what was typed meanwhile by itself, and the next reading shows whether the two agree. */
  #merge(theirs: ChangeSet, typed: ChangeSet, text: string): void {
    const changes = theirs.map(typed);
    this.#text = typed.empty ? text : applyToFileText(this.#text, this.view.state.doc, changes);
    if (theirs.empty) return;
    this.#hasChangedAgain ||= !typed.empty;
    this.view.dispatch({ changes, annotations: [Transaction.addToHistory.of(false), fromEngine.of(true)] });
  }

  #follow({ state, startState, changes, docChanged, transactions }: ViewUpdate): void {
    const { line, character } = positionAt(state.doc, state.selection.main.head);
    const cursor = this.cursor.peek();
    if (cursor.line !== line + 1 || cursor.column !== character + 1) this.cursor.value = { line: line + 1, column: character + 1 };
    if (!docChanged) return;

    this.#typedMeanwhile &&= this.#typedMeanwhile.compose(changes);
    if (!transactions.some((transaction) => transaction.annotation(fromEngine))) {
      const base = this.#text;
      this.#text = applyToFileText(base, startState.doc, changes);
      this.workbench.send("writeText", { path: this.path, text: this.#text, base });
    }
    // From the last to the first, so that each range is one of the old text.
    const contentChanges: object[] = [];
    changes.iterChanges((from, to, _from, _to, inserted) => {
      const range = { start: positionAt(startState.doc, from), end: positionAt(startState.doc, to) };
      contentChanges.unshift({ range, text: inserted.toString() });
    });
    this.#tell("didChange", { textDocument: { ...this.textDocument, version: ++this.version }, contentChanges });
  }

  #tell(what: string, params: object): void {
    if (this.language && !isInLibrary(this.path)) this.client.tell(`textDocument/${what}`, params);
  }
}
