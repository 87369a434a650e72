import type { JSX } from "preact";
import type { Note, Paintable, SourceLine, Value } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { debuggerOf } from "./state.ts";
import { words } from "./words.ts";
import "./note.css";

/** Brighter than this, three numbers are more likely a place than a colour. */
const brightestColor = 4;

export function Swatch({ value, isLinear }: { value: Value; isLinear: boolean }): JSX.Element {
  const channels = value.numbers.slice(0, 3).map((number) => Math.min(Math.max(number ?? 0, 0), 1));
  return <span class="debug-swatch" style={{ background: `color(${isLinear ? "srgb-linear" : "srgb"} ${channels.join(" ")})` }} />;
}

function looksLikeColor({ numbers, isFloat, isMatrix }: Value): boolean {
  return isFloat && !isMatrix && numbers.length >= 3 && numbers.slice(0, 3).every((number) => number !== null && number >= 0 && number <= brightestColor);
}

/** With three digits, where room is short. */
export function briefly(value: Value): string {
  return value.isFloat ? value.text.replace(/\d+\.\d+/g, (digits) => String(Number(Number(digits).toPrecision(Number(digits) < 1000 ? 3 : 5)))) : value.text;
}

interface ValueProps {
  workbench: Workbench;
  label: string | JSX.Element;
  value: Value;
  /** What a click paints. */
  variable?: Paintable;
  isBrief?: boolean;
  isRead?: boolean;
}

export function ValueChip({ workbench, label, value, variable, isBrief, isRead }: ValueProps): JSX.Element {
  const { pixelHistory, debugView } = workbench.engine.state;
  const view = debugView.value?.view;
  const painted = view?.kind === "variable" ? view.variable : undefined;
  const isPainted = variable !== undefined && (["path", "line", "name", "column"] as const).every((key) => painted?.[key] === variable[key]);
  const content = [
    <span class="debug-name">{label}</span>,
    looksLikeColor(value) && <Swatch value={value} isLinear={pixelHistory.peek()?.isLinear ?? false} />,
    <span class={value.numbers.includes(null) ? "debug-number is-faulty" : "debug-number"}>{isBrief ? briefly(value) : value.text}</span>,
  ];
  const kind = isRead ? "debug-chip is-read" : "debug-chip";
  if (!variable || value.isMatrix) return <span class={kind}>{content}</span>;
  return (
    <button type="button" class={kind} aria-pressed={isPainted} data-tip={words("paint", variable.name)} tabIndex={isBrief ? -1 : 0}
      onClick={() => { debuggerOf(workbench).show(isPainted ? null : { kind: "variable", variable, isStretched: false }); }}>
      {content}
    </button>
  );
}

export function NoteChip({ workbench, source, note, isBrief }: { workbench: Workbench; source: SourceLine; note: Note; isBrief?: boolean }): JSX.Element {
  const { kind, name, value, coordinates = "" } = note;
  if (kind === "call") return <span class="debug-chip is-read">{words("calls", name)}</span>;
  if (kind === "discard") return <span class="debug-chip is-faulty">{words("discard")}</span>;
  const label = kind === "round" || kind === "condition" ? words(kind) : kind === "texel" ? words("texelAt", name, coordinates) : name;
  const variable = source.path === undefined ? undefined : { path: source.path, line: source.line, name };
  return <ValueChip workbench={workbench} label={label} value={value} variable={variable} isBrief={isBrief} isRead={kind === "uniform" || kind === "texel"} />;
}
