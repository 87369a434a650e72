import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { FrameDraws, TargetInfo } from "../protocol/index.ts";
import { useWorkbench } from "../workbench.ts";
import { debuggerOf } from "./state.ts";
import { frameWords as words } from "./words.ts";

export function describe({ format, isCube, width, height, samples }: TargetInfo): string {
  const size = isCube ? words("cubeOf", width) : `${String(width)}×${String(height)}`;
  return [words(format).toLowerCase(), size, samples > 1 && words("samples", samples)].filter(Boolean).join(", ");
}

function Thumbnail({ index, revision }: { index: number; revision: number }): JSX.Element {
  const workbench = useWorkbench();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    workbench.run(workbench.engine.callForBytes("previewTarget", { index }).then(({ result: size, bytes }) => {
      if (!canvas.current || !size) return;
      Object.assign(canvas.current, size);
      canvas.current.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(bytes), size.width, size.height), 0, 0);
    }));
  }, [index, revision]);
  return <canvas ref={canvas} />;
}

/** A click shows one in place of the picture. */
export function Targets({ frame, shown }: { frame: FrameDraws; shown: { name: string; target: number }[] }): JSX.Element {
  const workbench = useWorkbench();
  const view = workbench.engine.state.debugView.value?.view;
  return (
    <div class="frame-targets">
      {shown.map(({ name, target: index }) => {
        const info = frame.targets[index];
        const isLarge = view?.kind === "target" && view.index === index;
        return info && (
          <button type="button" aria-pressed={isLarge} onClick={() => { debuggerOf(workbench).show(isLarge ? null : { kind: "target", index }); }}>
            <Thumbnail index={index} revision={frame.revision} />
            <span>{name}</span>
            <small>{describe(info)}</small>
          </button>
        );
      })}
    </div>
  );
}
