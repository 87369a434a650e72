import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Handle, HandleName, PictureSize, Point } from "../protocol/index.ts";
import { followDrag, newGesture } from "../ui/drag.ts";
import { Icon } from "../ui/icon.tsx";
import { useWorkbench } from "../workbench.ts";
import { shownPicture } from "./feed.ts";
import { pointIn } from "./navigator.ts";
import { pacerOf } from "./pacer.ts";
import { clickAt } from "./tools.ts";

/** A plane has the colour of the axis that it lacks. */
const axisOf: Record<HandleName, string> = { x: "x", y: "y", z: "z", yz: "x", zx: "y", xy: "z", all: "all" };

/** The points are in CSS pixels. */
function Shape({ shape, points }: Pick<Handle, "shape" | "points">): JSX.Element {
  const list = points.join(" ");
  const [[fromX, fromY] = [0, 0], [x, y] = [fromX, fromY]] = points;
  if (shape === "polygon") return <polygon class="face" points={list} />;
  if (shape === "dot") return <circle class="face" cx={x} cy={y} r={8} />;
  const atTip = `translate(${[x, y].join()}) rotate(${String(Math.atan2(y - fromY, x - fromX) * 180 / Math.PI)})`;
  return (
    <>
      <polyline class="grip" points={list} />
      <polyline class="edge" points={list} />
      <polyline points={list} />
      {shape !== "line" && <path class="tip" transform={atTip} d={shape === "arrow" ? "M-6-5.5L9 0-6 5.5z" : "M-5-5H5V5H-5z"} />}
    </>
  );
}

/** The handles, guides and icons over the picture, which is shown at `size`. */
export function Gizmos({ size }: { size: PictureSize }): JSX.Element {
  const workbench = useWorkbench();
  const dragged = useSignal<HandleName | null>(null);
  const { handles = [], guides = [], icons = [] } = shownPicture.value ?? {};
  const placed = ([x, y]: Point): Point => [x * size.width, y * size.height];

  const grab = (event: PointerEvent, name: HandleName): void => {
    const surface = (event.currentTarget as Element).closest(".picture-surface");
    if (event.button !== 0 || event.shiftKey || !surface) return;
    event.stopPropagation();
    const [from, gesture] = [pointIn(surface, event), newGesture()];
    dragged.value = name;
    followDrag(event, {
      onMove: (moved) => {
        const params = { name, from, to: pointIn(surface, moved), snaps: moved.ctrlKey || moved.metaKey, gesture };
        pacerOf(workbench).pace("handle", () => { workbench.send("dragHandle", params); });
      },
      onEnd: (hasMoved) => {
        dragged.value = null;
        if (!hasMoved && name !== "all") workbench.run(clickAt(workbench, from));
      },
    }, surface);
  };

  return (
    <svg class="gizmos" aria-hidden="true">
      {guides.map((points) => <polyline class="guide" points={points.map(placed).join(" ")} />)}
      {icons.map(({ id, kind, at }) => (
        <g class="node-icon" transform={`translate(${placed(at).map((side) => side - 8).join()})`}
          onPointerDown={(event) => {
            if (event.button !== 0 || event.shiftKey) return;
            event.stopPropagation();
            workbench.send("select", { selection: { kind: "node", id } });
          }}>
          <circle cx={8} cy={8} r={13} />
          <Icon name={kind} />
        </g>
      ))}
      {handles.map(({ name, shape, points }) => (
        <g class="handle" data-handle={name} data-axis={axisOf[name]} data-dragged={dragged.value === name ? "" : undefined}
          onPointerDown={(event) => { grab(event, name); }}>
          <Shape shape={shape} points={points.map(placed)} />
        </g>
      ))}
    </svg>
  );
}
