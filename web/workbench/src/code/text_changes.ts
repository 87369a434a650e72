import { ChangeSet, Text } from "@codemirror/state";

const lineEnding = /\r\n?|\n/g;

interface Change { from: number; to: number; insert: string }

export function toDoc(text: string): Text {
  return Text.of(text.split(lineEnding));
}

/**
 * The editor knows only one kind of line ending. This makes its changes to the text as the file has it, so that each line
 * keeps its own. New lines end as the first does.
 */
export function applyToFileText(text: string, before: Text, changes: ChangeSet): string {
  const endings = [...text.matchAll(lineEnding)];
  const usual = endings[0]?.[0] ?? "\n";
  const offsetOf = (position: number): number => {
    const line = before.lineAt(position);
    const ending = endings[line.number - 2];
    return (ending ? ending.index + ending[0].length : 0) + position - line.from;
  };
  let result = "";
  let copied = 0;
  // A lone CR and an LF that come together must stay two endings.
  const append = (part: string): void => { result += result.endsWith("\r") && part.startsWith("\n") ? `\n${part}` : part; };
  changes.iterChanges((from, to, _from, _to, inserted) => {
    append(text.slice(copied, offsetOf(from)));
    append(inserted.sliceString(0, inserted.length, usual));
    copied = offsetOf(to);
  });
  append(text.slice(copied));
  return result;
}

function withoutSharedEnds(old: string, wanted: string, start: number): Change {
  const shortest = Math.min(old.length, wanted.length);
  let head = 0;
  while (head < shortest && old[head] === wanted[head]) ++head;
  let tail = 0;
  while (head + tail < shortest && old.at(-1 - tail) === wanted.at(-1 - tail)) ++tail;
  return { from: start + head, to: start + old.length - tail, insert: wanted.slice(head, wanted.length - tail) };
}

/** The lines that occur just once, with their offsets. */
function uniqueLines(doc: Text): Map<string, number> {
  const offsets = new Map<string, number>();
  const repeated = new Set<string>();
  let offset = 0;
  for (const line of doc.iterLines()) {
    if (offsets.has(line)) repeated.add(line);
    offsets.set(line, offset);
    offset += line.length + 1;
  }
  for (const line of repeated) offsets.delete(line);
  return offsets;
}

/** Small changes that make one text of the other. Lines that both have just once stay, and with them a cursor that is there. */
export function changesBetween(old: Text, wanted: Text): ChangeSet {
  const inWanted = uniqueLines(wanted);
  const changes: Change[] = [];
  let [oldStart, wantedStart] = [0, 0];
  const changeUpTo = (oldEnd: number, wantedEnd: number): void => {
    changes.push(withoutSharedEnds(old.sliceString(oldStart, oldEnd), wanted.sliceString(wantedStart, wantedEnd), oldStart));
    [oldStart, wantedStart] = [oldEnd, wantedEnd];
  };
  for (const [line, offset] of uniqueLines(old)) {
    const twin = inWanted.get(line);
    if (twin !== undefined && twin >= wantedStart) changeUpTo(offset, twin);
  }
  changeUpTo(old.length, wanted.length);
  return ChangeSet.of(changes, old.length);
}
