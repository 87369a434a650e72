import type { Text } from "@codemirror/state";
import type { Engine } from "../engine.ts";
import type { Path } from "../protocol/index.ts";
import { language } from "../words.ts";

export interface Position { line: number; character: number }
export interface Range { start: Position; end: Position }
export interface TextEdit { range: Range; newText: string }
export interface Problem { range: Range; severity: 1 | 2 | 3; code: string; message: string }
export interface Published { uri: string; version?: number; diagnostics: Problem[] }

export interface SignatureHelp {
  signatures: { label: string; documentation: string; parameters: { label: [from: number, to: number] }[] }[];
  activeSignature: number;
  activeParameter: number;
}

/** The part of the Language Server Protocol that the page uses: each request with its answer. */
interface Answers {
  "initialize": unknown;
  "textDocument/completion": { items: { label: string; kind: number; sortText: string; textEdit: TextEdit; detail?: string; documentation?: string }[] };
  "textDocument/hover": { contents: { value: string }; range?: Range };
  "textDocument/signatureHelp": SignatureHelp;
  "textDocument/definition": { uri: string; range: Range };
  "textDocument/codeAction": { diagnostics: Problem[]; edit: { changes: Record<string, TextEdit[]> } }[];
  "shadekiln/libraryText": string;
}

/** A file of the built-in library has this in front of its path, and is its own URI. */
const libraryScheme = "shadekiln:/";

export function isInLibrary(path: Path): boolean {
  return path.startsWith(libraryScheme);
}

export function positionAt(doc: Text, offset: number): Position {
  const line = doc.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

/** What lies beyond a line or the text is at its end. */
export function offsetAt(doc: Text, position: Position): number {
  if (position.line >= doc.lines) return doc.length;
  const line = doc.line(Math.max(position.line, 0) + 1);
  return Math.min(line.from + position.character, line.to);
}

export function spanOf(doc: Text, range: Range): { from: number; to: number } {
  return { from: offsetAt(doc, range.start), to: offsetAt(doc, range.end) };
}

export class LanguageClient {
  onProblems: (published: Published) => void = () => undefined;

  readonly #engine: Engine;
  readonly #waiting = new Map<number, { method: string; settle: (result: unknown) => void }>();
  #lastId = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.on("language", ({ message }) => { this.#receive(message); });
    // The server takes messages in order, so nothing has to wait for this.
    void this.ask("initialize", {
      rootUri: this.#folder(),
      locale: language.peek(),
      capabilities: { textDocument: { hover: { contentFormat: ["markdown"] } } },
      initializationOptions: { shadekilnRequests: true },
    });
    this.tell("initialized", {});
  }

  uriOf(path: Path): string {
    return isInLibrary(path) ? path : this.#folder() + path.split("/").map(encodeURIComponent).join("/");
  }

  /** Null for a file outside the workspace. */
  pathOf(uri: string): Path | null {
    if (isInLibrary(uri)) return uri;
    const folder = decodeURIComponent(this.#folder());
    const file = decodeURIComponent(uri);
    return file.startsWith(folder) ? file.slice(folder.length) : null;
  }

  tell(method: string, params: object): void {
    this.#engine.tellLanguageServer(JSON.stringify({ jsonrpc: "2.0", method, params }));
  }

  /** Null if there is no answer. With `replaces`, earlier requests of the kind are called off. */
  ask<Method extends keyof Answers>(method: Method, params: object, replaces = false): Promise<Answers[Method] | null> {
    for (const [id, earlier] of this.#waiting) {
      if (replaces && earlier.method === method) this.tell("$/cancelRequest", { id });
    }
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#waiting.set(id, { method, settle: (result) => { resolve(result as Answers[Method] | null); } });
      this.#engine.tellLanguageServer(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    });
  }

  #folder(): string {
    return this.#engine.state.workspace.peek().uri.replace(/\/?$/, "/");
  }

  #receive(text: string): void {
    const message = JSON.parse(text) as { id?: number; method?: string; params?: unknown; result?: unknown };
    if (message.method === "textDocument/publishDiagnostics") this.onProblems(message.params as Published);
    if (message.method !== undefined || message.id === undefined) return;
    this.#waiting.get(message.id)?.settle(message.result ?? null);
    this.#waiting.delete(message.id);
  }
}
