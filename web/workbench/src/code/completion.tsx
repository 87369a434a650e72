import {
  autocompletion, closeCompletion, selectedCompletion, type Completion, type CompletionContext, type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec, type Extension } from "@codemirror/state";
import { keymap, type EditorView } from "@codemirror/view";
import { Code } from "./highlighting.tsx";
import { offsetAt } from "./language_client.ts";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";

/** The editor's icons, by the protocol's numbers. */
const types: Partial<Record<number, string>> = {
  3: "function", 5: "property", 6: "variable", 9: "namespace", 10: "property", 12: "enum", 14: "keyword", 21: "constant", 22: "type",
};

async function suggest(file: OpenFile, context: CompletionContext): Promise<CompletionResult | null> {
  const triggerCharacter = context.explicit ? undefined : context.matchBefore(/[.#"/[]/)?.text;
  const isInvited = context.matchBefore(/\b[A-Za-z_]\w*/) !== null || (triggerCharacter !== undefined && !context.matchBefore(/\b\d+\./));
  const isInComment = /comment/i.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  if (!context.explicit && (!isInvited || isInComment)) return null;

  const answer = await file.client.ask("textDocument/completion", { ...file.at(context.pos), context: { triggerCharacter } }, true);
  const first = answer?.items[0];
  if (!first) return null;
  const options = answer.items.map(({ label, kind, sortText, detail, documentation }): Completion => ({
    label,
    type: types[kind] ?? "text",
    boost: -10 * Number(sortText[0]),
    info: detail ?? documentation
      ? () => toElement("code-tip", [detail && <Code text={detail} language={file.language === "csharp" ? "csharp" : "hlsl"} />, documentation && <p>{documentation}</p>])
      : undefined,
  }));
  return { from: offsetAt(context.state.doc, first.textEdit.range.start), options, validFor: /^\w*$/ };
}

/** Enter starts a new line after a word that is whole, and after the name of a function that may be yet to be written. */
function closeIfFinished(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(head).from, head);
  const label = selectedCompletion(view.state)?.label;
  if (label && (before.endsWith(label) || /#pragma\s+(?:vertex|fragment|surface|geometry|hull|domain)\s+\w+$/.test(before))) closeCompletion(view);
  return false;
}

export function completion(file: OpenFile): Extension {
  return [
    Prec.highest(keymap.of([{ key: "Enter", run: closeIfFinished }])),
    autocompletion({ override: [(context) => suggest(file, context)], maxRenderedOptions: 60 }),
  ];
}
