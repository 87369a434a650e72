import type { ComponentChild, JSX } from "preact";
import { forEachDiagnostic } from "@codemirror/lint";
import { Prec, type Extension } from "@codemirror/state";
import { hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { Evaluations } from "../debug/evaluations.tsx";
import { debuggerOf } from "../debug/state.ts";
import { language } from "../words.ts";
import { CursorTooltip } from "./cursor_tooltip.ts";
import { Code, languages, type LanguageName } from "./highlighting.tsx";
import { spanOf } from "./language_client.ts";
import { toElement } from "./markup.ts";
import type { OpenFile } from "./open_file.ts";

interface Tip {
  from: number;
  to: number;
  content: ComponentChild;
}

function toTooltip(tip: Tip | null): Tooltip | null {
  return tip && { pos: tip.from, end: tip.to, create: () => ({ dom: toElement("code-tip", tip.content) }) };
}

/** The server's Markdown has only blocks of code, and plain text in which each mark is escaped. */
function partsOf(markdown: string): JSX.Element[] {
  const part = /^(?<fence>`{3,})(?<name>\w*)\n(?<code>[^]*?)\n\k<fence>$|(?<text>\S[^]*?)(?=\n\n|$(?![^]))/gm;
  return [...markdown.matchAll(part)].map(({ groups: { name = "", code = "", text } = {} }) => {
    if (text !== undefined) return <p>{text.replace(/\\(.)/g, "$1")}</p>;
    if (name in languages) return <Code text={code} language={name as LanguageName} />;
    // The explanation of a message is long.
    const [summary, ...rest] = code.split("\n");
    return <details><summary>{summary}</summary><pre>{rest.join("\n")}</pre></details>;
  });
}

async function explain(file: OpenFile, offset: number): Promise<Tip | null> {
  const { doc } = file.view.state;
  const answer = await file.client.ask("textDocument/hover", { ...file.at(offset), locale: language.peek() }, true);
  if (!answer) return null;
  const { from, to } = answer.range ? spanOf(doc, answer.range) : { from: offset, to: offset };
  return { from, to, content: partsOf(answer.contents.value) };
}

/** The values at the debugged pixel of what is under the pointer, or of the selection if the pointer is in that. */
async function evaluate(file: OpenFile, offset: number, side: number): Promise<Tip | null> {
  const { state } = file.view;
  const line = state.doc.lineAt(offset);
  const selected = state.selection.main;
  const isSelected = !selected.empty && selected.from >= line.from && selected.to <= line.to && selected.from <= offset && offset <= selected.to;
  const start = Math.max(side < 0 ? offset - 1 : offset, line.from);
  const { from, to } = isSelected ? selected : state.wordAt(offset) ?? { from: start, to: start + 1 };
  const source = { path: file.path, line: line.number, text: line.text };
  const found = await debuggerOf(file.workbench).evaluate(source, from - line.from, to - line.from);
  return found.length > 0 ? { from, to, content: <Evaluations workbench={file.workbench} found={found} /> } : null;
}

const atCursor = new CursorTooltip(false);

/** All that the pointer would show there, with the faults. */
async function explainCursor(file: OpenFile): Promise<Tooltip | null> {
  const { state } = file.view;
  const pos = state.selection.main.from;
  const faults: JSX.Element[] = [];
  forEachDiagnostic(state, ({ message }, from, to) => { if (from <= pos && pos <= to) faults.push(<b>{message}</b>); });
  const tips = (await Promise.all([evaluate(file, pos, 1), explain(file, pos)])).filter((tip) => tip !== null);
  return faults.length + tips.length > 0 ? toTooltip({ from: pos, to: pos, content: [faults, tips.map(({ content }) => content)] }) : null;
}

export function hover(file: OpenFile): Extension {
  return [
    hoverTooltip(async (_, offset, side) => toTooltip(await evaluate(file, offset, side)), { hideOnChange: true }),
    hoverTooltip(async (_, offset) => toTooltip(await explain(file, offset)), { hideOnChange: true }),
    atCursor.extension,
    Prec.high(keymap.of([{ key: "Mod-i", run: (view) => { file.workbench.run(atCursor.show(view, explainCursor(file))); return true; } }])),
  ];
}
