import type { JSX } from "preact";
import { Code } from "../code/highlighting.tsx";
import type { Evaluation } from "../protocol/index.ts";
import type { Workbench } from "../workbench.ts";
import { ValueChip } from "./note.tsx";
import { words } from "./words.ts";

const longestText = 56;

function shortened(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return line.length <= longestText ? line : `${line.slice(0, longestText / 2)} … ${line.slice(-longestText / 2)}`;
}

/** An expression, and then each that it is a part of. */
export function Evaluations({ workbench, found }: { workbench: Workbench; found: Evaluation[] }): JSX.Element {
  return (
    <div class="debug-evaluations">
      {found.map(({ path, line, column, name, value, count, vertex }, index) => (
        <div>
          <ValueChip workbench={workbench} label={<Code text={shortened(name)} />} value={value} variable={{ path, line, column, name }} />
          {index === 0 && vertex !== undefined && <small>{words("vertexStage", vertex)}</small>}
          {index === 0 && count > 1 && <small>{words("lastOf", count)}</small>}
        </div>
      ))}
    </div>
  );
}
