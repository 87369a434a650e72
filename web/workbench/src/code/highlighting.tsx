import type { JSX } from "preact";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { StreamLanguage, type Language } from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { hlsl, shaderLab } from "./shader_language.ts";
import "./highlighting.css";

/** By the names that the language server has for them. */
export const languages = {
  shaderlab: shaderLab,
  hlsl,
  csharp: StreamLanguage.define(csharp),
  yaml: yamlLanguage,
} satisfies Record<string, Language>;

export type LanguageName = keyof typeof languages;

/** Null for a file that the editor can only show plainly. */
export function languageOf(path: string): LanguageName | null {
  if (/\.shader$/i.test(path)) return "shaderlab";
  if (/\.(?:cginc|hlsl|hlsli|hlslinc|cg)$/i.test(path)) return "hlsl";
  if (/\.cs$/i.test(path)) return "csharp";
  return /\.ya?ml$/i.test(path) ? "yaml" : null;
}

export const highlighter = tagHighlighter([
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.typeName, class: "code-type" },
  { tag: [tags.string, tags.character], class: "code-string" },
  { tag: [tags.number, tags.bool, tags.atom], class: "code-number" },
  { tag: [tags.meta, tags.macroName], class: "code-macro" },
  { tag: [tags.function(tags.variableName), tags.definition(tags.variableName), tags.definition(tags.propertyName)], class: "code-function" },
  { tag: tags.special(tags.variableName), class: "code-uniform" },
]);

/** Coloured text outside the editor. */
export function Code({ text, language = "hlsl" }: { text: string; language?: LanguageName }): JSX.Element {
  const parts: (JSX.Element | string)[] = [];
  highlightCode(text, languages[language].parser.parse(text), highlighter,
    (part, classes) => parts.push(classes ? <span class={classes}>{part}</span> : part), () => parts.push("\n"));
  return <code class="code">{parts}</code>;
}
