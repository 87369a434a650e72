import type { JSX } from "preact";
import { Prec, type Extension } from "@codemirror/state";
import { activateHover, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { Evaluations } from "../debug/evaluations.tsx";
import { debuggerOf } from "../debug/state.ts";
import { language } from "../words.ts";
import { Code, languages, type LanguageName } from "./highlighting.tsx";
import { spanOf } from "./language_client.ts";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";

/** The server's Markdown has only blocks of code, and plain text in which each mark is escaped. */
function partsOf(markdown: string): JSX.Element[] {
  const part = /^(?<fence>`{3,})(?<name>\w*)\n(?<code>[^]*?)\n\k<fence>$|(?<text>\S[^]*?)(?=\n\n|$(?![^]))/gm;
  return [...markdown.matchAll(part)].map(({ groups: { name = "", code = "", text } = {} }) => {
    if (text !== undefined) return <p>{text.replace(/\\(.)/g, "$1")}</p>;
    return name in languages ? <Code text={code} language={name as LanguageName} /> : <pre>{code}</pre>;
  });
}

async function explain(file: OpenFile, offset: number): Promise<Tooltip | null> {
  const { doc } = file.view.state;
  const answer = await file.client.ask("textDocument/hover", { ...file.at(offset), locale: language.peek() }, true);
  if (!answer) return null;
  const { from, to } = answer.range ? spanOf(doc, answer.range) : { from: offset, to: offset };
  return { pos: from, end: to, create: () => ({ dom: toElement("code-tip", partsOf(answer.contents.value)) }) };
}

/** The values at the debugged pixel of what is under the pointer, or of the selection if the pointer is in that. */
async function evaluate(file: OpenFile, offset: number, side: number): Promise<Tooltip | null> {
  const { state } = file.view;
  const line = state.doc.lineAt(offset);
  const selected = state.selection.main;
  const isSelected = !selected.empty && selected.from >= line.from && selected.to <= line.to && selected.from <= offset && offset <= selected.to;
  const start = Math.max(side < 0 ? offset - 1 : offset, line.from);
  const { from, to } = isSelected ? selected : state.wordAt(offset) ?? { from: start, to: start + 1 };
  const source = { path: file.path, line: line.number, text: line.text };
  const found = await debuggerOf(file.workbench).evaluate(source, from - line.from, to - line.from);
  if (found.length === 0) return null;
  return { pos: from, end: to, create: () => ({ dom: toElement("code-tip", <Evaluations workbench={file.workbench} found={found} />) }) };
}

export function hover(file: OpenFile): Extension {
  return [
    hoverTooltip((_, offset, side) => evaluate(file, offset, side), { hideOnChange: true }),
    hoverTooltip((_, offset) => explain(file, offset), { hideOnChange: true }),
    Prec.high(keymap.of([{
      key: "Mod-i",
      run(view) {
        activateHover(view, view.state.selection.main.from, 1, { until: (change) => change.docChanged || change.selection !== undefined });
        return true;
      },
    }])),
  ];
}
