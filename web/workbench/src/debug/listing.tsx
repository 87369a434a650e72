import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Code } from "../code/highlighting.tsx";
import type { Evaluation, Listing, Note, Row, SourceLine } from "../protocol/index.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty_state.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { useWorkbench } from "../workbench.ts";
import { Evaluations } from "./evaluations.tsx";
import { NoteChip } from "./note.tsx";
import { debuggerOf } from "./state.ts";
import { words } from "./words.ts";

type Span = readonly [from: number, to: number];

/** What is selected in the element's text, or else the character at the caret. */
function selectedSpan(element: Element): Span | null {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : null;
  if (!range || !element.contains(range.commonAncestorContainer)) return null;
  const before = new Range();
  before.setStart(element, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const [start, text] = [before.toString().length, range.toString()];
  const from = start + text.length - text.trimStart().length;
  if (text.trim() !== "") return [from, from + text.trim().length];
  // A click on the right half of a name's last letter puts the caret behind it.
  return /^\w\W?$/.test(element.textContent.slice(start - 1, start + 1)) ? [start - 1, start] : [start, start + 1];
}

function Line({ source, notes, depth }: { source: SourceLine; notes: Note[]; depth: number }): JSX.Element {
  const workbench = useWorkbench();
  const debug = debuggerOf(workbench);
  const [span, setSpan] = useState<Span | null>(null);
  const [found, setFound] = useState<Evaluation[] | null>(null);
  const { path, line, text } = source;
  const indentation = text.length - text.trimStart().length;
  useEffect(() => { setSpan(null); }, [line, text]);
  useEffect(() => {
    if (span) workbench.run(debug.evaluate(source, indentation + span[0], indentation + span[1]).then(setFound));
  }, [span, source]);
  const onClick = (event: MouseEvent): void => {
    const next = selectedSpan(event.currentTarget as Element);
    setSpan(next?.join() === span?.join() ? null : next);
  };
  return (
    <div class="debug-row" style={{ "--depth": String(Math.min(depth, 8)) }}>
      <button type="button" class="debug-line" disabled={path === undefined} aria-label={words("goToLine", line)} data-tip={path} tabIndex={-1}
        onClick={() => { if (path !== undefined) workbench.showCode({ path, line }); }}>{line}</button>
      <div class="debug-source" onClick={onClick}><Code text={text.trim()} /></div>
      <div class="debug-notes">{notes.map((note) => <NoteChip workbench={workbench} source={source} note={note} />)}</div>
      {span && found && (
        <div class="debug-parts">{found.length > 0 ? <Evaluations workbench={workbench} found={found} /> : words("noExpression")}</div>
      )}
    </div>
  );
}

function Rows({ rows, isCut }: Listing): JSX.Element {
  const { hasAllRounds } = debuggerOf(useWorkbench());
  const pathOf = (row?: Row): string | undefined => row && "source" in row ? row.source.path : undefined;
  const hasSeveralFiles = new Set(rows.map(pathOf).filter(Boolean)).size > 1;
  return (
    <div class="debug-rows">
      {rows.map((row, index) => "source" in row
        ? (
          <>
            {hasSeveralFiles && pathOf(row) !== pathOf(rows[index - 1]) && <p class="debug-file">{row.source.path}</p>}
            <Line {...row} />
          </>
        )
        : <button type="button" class="debug-remark debug-link" onClick={() => { hasAllRounds.value = true; }}>{words("leftOut", ...row.leftOut)}</button>)}
      {isCut && <p class="debug-remark">{words("traceIsCut")}</p>}
    </div>
  );
}

/** The lines that ran for the chosen fragment, each with its values. */
export function Listings(): JSX.Element {
  const { listings, listing, listingIndex, hasAllRounds } = debuggerOf(useWorkbench());
  const shown = listing.value;
  if (!shown) return <EmptyState text={words("noCode")} />;
  const tabs = listings.value.map(({ stage, vertex = 0 }, index) => ({ id: String(index), label: words(`${stage}Stage`, vertex) }));
  return (
    <div class="debug-listing">
      <div class="bar">
        <Tabs label={words("stages")} tabs={tabs} current={String(listings.value.indexOf(shown))} onChange={(id) => { listingIndex.value = Number(id); }} />
        <span class="spacer" />
        {hasAllRounds.value && <Button look="quiet" isPressed onClick={() => { hasAllRounds.value = false; }}>{words("allRounds")}</Button>}
        <span class="debug-hint clipped">{words("howToUse")}</span>
      </div>
      <Rows {...shown} />
    </div>
  );
}
