import { effect, signal, untracked } from "@preact/signals";
import { EditorView } from "@codemirror/view";
import type { FileEntry, Path } from "../protocol/index.ts";
import type { CodePlace, Workbench } from "../workbench.ts";
import { extensionsFor } from "./extensions.ts";
import { isInLibrary, LanguageClient, offsetAt } from "./language_client.ts";
import { OpenFile } from "./open_file.ts";

/** The code that a user most likely wants to see beside an input. */
function codeOf(input: Path, files: FileEntry[]): Path | undefined {
  const shaders = files.filter((file) => file.kind === "shader");
  return (shaders.find((file) => file.path === input) ?? shaders.find((file) => file.isUsed))?.path;
}

/** The open files. They last as long as the page, whether or not their panel shows. */
export class Editor {
  readonly files = signal<readonly OpenFile[]>([]);
  readonly current = signal<OpenFile | null>(null);

  readonly #workbench: Workbench;
  readonly #client: LanguageClient;
  #wanted: CodePlace | null = null;
  #inputShown: Path | null = null;

  constructor(workbench: Workbench) {
    const { engine } = workbench;
    this.#workbench = workbench;
    this.#client = new LanguageClient(engine);
    this.#client.onProblems = (published) => {
      const file = this.#find(this.#client.pathOf(published.uri));
      if (file && file.version === published.version) file.published.value = published;
    };
    engine.on("filesChanged", ({ paths }) => { this.#followChanges(paths); });
    effect(() => { this.#followInput(engine.state.workspace.value.input, engine.state.files.value); });
    workbench.codePlace.subscribe((place) => { if (place) workbench.run(this.#show(place, true)); });
  }

  close(file: OpenFile): void {
    const files = this.files.peek();
    const index = files.indexOf(file);
    if (index < 0) return;
    if (this.current.peek() === file) this.current.value = files[index + 1] ?? files[index - 1] ?? null;
    this.files.value = files.filter((other) => other !== file);
    file.close();
  }

  #find(path: Path | null): OpenFile | undefined {
    return this.files.peek().find((file) => file.path === path);
  }

  #followInput(input: Path | null, files: FileEntry[]): void {
    const path = input === null ? undefined : codeOf(input, files);
    if (input === null) this.#inputShown = null;
    if (path === undefined || input === this.#inputShown) return;
    this.#inputShown = input;
    const current = this.current.peek()?.path;
    const isStillOfUse = path !== input && files.some((file) => file.path === current && file.isUsed);
    if (!isStillOfUse) untracked(() => { this.#workbench.run(this.#show({ path }, false)); });
  }

  #followChanges(paths: Path[]): void {
    this.#client.tell("workspace/didChangeWatchedFiles", { changes: paths.map((path) => ({ uri: this.#client.uriOf(path) })) });
    for (const file of this.files.peek()) {
      if (paths.includes(file.path)) file.refresh().catch(() => { this.close(file); });
    }
  }

  async #read(path: Path): Promise<string> {
    if (!isInLibrary(path)) return (await this.#workbench.engine.call("readText", { path })).text;
    return await this.#client.ask("shadekiln/libraryText", { textDocument: { uri: path } }) ?? "";
  }

  async #show(place: CodePlace, takesFocus: boolean): Promise<void> {
    this.#wanted = place;
    let file = this.#find(place.path);
    if (!file) {
      const text = await this.#read(place.path);
      if (this.#wanted !== place) return;
      file = new OpenFile(this.#workbench, this.#client, place.path, text, extensionsFor);
      this.files.value = [...this.files.peek(), file];
    }
    this.current.value = file;
    const { view } = file;
    // By then the panel has put the file on the screen.
    requestAnimationFrame(() => { if (takesFocus) view.focus(); });
    if (place.line === undefined) return;
    const start = offsetAt(view.state.doc, { line: place.line - 1, character: 0 });
    const { text } = view.state.doc.lineAt(start);
    const before = place.column === undefined ? /^\s*/.exec(text)?.[0] : Array.from(text).slice(0, place.column - 1).join("");
    const anchor = start + (before?.length ?? 0);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }
}
