import type { JSX } from "preact";
import { Code } from "../code/highlighting.tsx";
import type { NanSource } from "../protocol/index.ts";
import { Button } from "../ui/button.tsx";
import { useWorkbench } from "../workbench.ts";
import { pickPixel } from "./state.ts";
import { words } from "./words.ts";

export function Nans({ sources }: { sources: NanSource[] }): JSX.Element {
  const workbench = useWorkbench();
  return (
    <div class="debug-nans">
      {sources.length === 0 && <p class="dim">{words("noNans")}</p>}
      {sources.map(({ source: { path, line, text }, column, what, isNan, object, pixelCount, firstPixel, losesTriangles }) => (
        <div>
          <span class="debug-nan-mark" data-infinite={isNan ? undefined : ""} />
          <div>
            <p>{words(isNan ? "givesNan" : "givesInfinity", what, object)}</p>
            <button type="button" class="debug-link" disabled={path === undefined}
              onClick={() => { if (path !== undefined) workbench.showCode({ path, line, column }); }}>{path}:{line}</button>
            {" "}<Code text={text.trim()} />
            {losesTriangles && <p class="dim">{words("losesTriangles")}</p>}
          </div>
          {pixelCount > 0 && <Button icon="crosshair" onClick={() => { pickPixel(workbench, firstPixel); }}>{words("firstPixel", pixelCount)}</Button>}
        </div>
      ))}
    </div>
  );
}
