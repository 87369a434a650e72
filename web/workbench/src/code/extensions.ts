import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, redo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection, EditorView, highlightActiveLine, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers, tooltips,
} from "@codemirror/view";
import { language } from "../words.ts";
import { completion } from "./completion.tsx";
import { goToDefinition } from "./definition.ts";
import { configuredBy } from "./following.ts";
import { highlighter, languages } from "./highlighting.tsx";
import { hover } from "./hover.tsx";
import { inlineValues } from "./inline_values.tsx";
import { isInLibrary } from "./language_client.ts";
import type { OpenFile } from "./open_file.ts";
import { placePasted } from "./paste.tsx";
import { problems } from "./problems.ts";
import { signatures } from "./signatures.tsx";
import { chinesePhrases, words } from "./words.ts";
import { wrapping } from "./wrapping.ts";

function translation(file: OpenFile): Extension {
  return configuredBy(() => [
    language.value === "zh" ? EditorState.phrases.of(chinesePhrases) : [],
    EditorView.contentAttributes.of({ "aria-label": words("editorOf", file.path), "aria-description": words("howToLeave") }),
  ]);
}

/** That of the first indented line. */
function fileIndentation(fallback: string): Extension {
  return indentUnit.compute(["doc"], ({ doc }) => /^(?:\t| {2,8})(?=\S)/m.exec(doc.sliceString(0, 2000))?.[0] ?? fallback);
}

const editing: Extension = [
  history(),
  wrapping,
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  EditorView.clickAddsSelectionRange.of((event) => event.altKey),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(highlighter),
  search({ top: true }),
  keymap.of([
    ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, { key: "Mod-Shift-z", run: redo, preventDefault: true },
    { key: "Tab", run: acceptCompletion }, indentWithTab,
  ]),
];

export function extensionsFor(file: OpenFile): Extension {
  const isReadOnly = isInLibrary(file.path);
  return [
    editing,
    tooltips({ parent: document.body }),
    translation(file),
    fileIndentation(file.language === "yaml" ? "  " : "    "),
    EditorState.readOnly.of(isReadOnly),
    problems(file),
    file.language ? [languages[file.language], hover(file), goToDefinition(file)] : [],
    file.language && !isReadOnly ? [completion(file), signatures(file), placePasted(file), inlineValues(file)] : [],
  ];
}
