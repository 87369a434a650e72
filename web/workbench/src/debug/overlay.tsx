import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DebugView, Findings, Point } from "../protocol/index.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { takeKey } from "../ui/keys.ts";
import { percent } from "../ui/numbers.ts";
import { useWorkbench } from "../workbench.ts";
import { briefly } from "./note.tsx";
import { debuggerOf } from "./state.ts";
import { frameWords, words } from "./words.ts";
import "./overlay.css";

function Marker({ at }: { at: Point }): JSX.Element {
  const debug = debuggerOf(useWorkbench());
  const element = useRef<HTMLDivElement>(null);
  // The click that put it there has focused the picture, whose arrow keys would turn the view.
  useEffect(() => { if (document.activeElement?.matches("[role=application]")) element.current?.focus(); }, [at]);
  return (
    <div ref={element} class="debug-marker" role="group" tabIndex={0} aria-label={words("marker")} style={{ left: percent(at[0]), top: percent(at[1]) }}
      onKeyDown={(event) => takeKey(event, debug.movingKeys())} />
  );
}

/** Says what is shown in place of the picture. */
function Caption({ view, findings }: { view: DebugView; findings: Findings | null }): JSX.Element {
  const workbench = useWorkbench();
  const debug = debuggerOf(workbench);
  const frame = workbench.engine.state.frameDraws.value;
  const attachments = findings?.kind === "draw" && findings.attachments.length > 1 ? findings.attachments : [];
  return (
    <div class="debug-caption" role="group" aria-label={words("shownInstead")}>
      {view.kind === "variable" && <code class="clipped">{view.variable.name}</code>}
      {view.kind === "nans" && <span>{words("nans")}</span>}
      {view.kind === "draw" && <span>{frameWords("afterDraw", view.index + 1, frame?.draws.length ?? 0)}</span>}
      {view.kind === "target" && <code class="clipped">{frame?.targets[view.index]?.names.join(", ")}</code>}
      {findings?.kind === "failure" && <span class="debug-outdated">{findings.text}</span>}
      {view.kind === "variable" && findings?.kind === "variable" && (
        <>
          <span class="dim">{findings.pixelCount > 0 ? words("range", briefly(findings.least), briefly(findings.greatest)) : words("nowhere")}</span>
          <Button look="quiet" isPressed={view.isStretched} tip={words("stretchTip")}
            onClick={() => { debug.show({ ...view, isStretched: !view.isStretched }); }}>{words("stretch")}</Button>
        </>
      )}
      {view.kind === "draw" && attachments.map((kind, attachment) => (
        <Button look="quiet" isPressed={attachment === Math.min(view.attachment, attachments.length - 1)} onClick={() => { debug.show({ ...view, attachment }); }}>
          {kind === "depth" ? frameWords("depth") : frameWords("colorBuffer", attachments.lastIndexOf("color") > 0 ? attachment : "")}
        </Button>
      ))}
      <IconButton icon="close" label={words("back")} onClick={() => { debug.show(null); }} />
    </div>
  );
}

export function DebugOverlay(): JSX.Element {
  const workbench = useWorkbench();
  const at = debuggerOf(workbench).at.value;
  const shown = workbench.engine.state.debugView.value;
  const showsOtherTarget = shown?.view.kind === "draw" || shown?.view.kind === "target";
  return (
    <div class="debug-overlay">
      {at && !showsOtherTarget && <Marker at={at} />}
      {shown && <Caption {...shown} />}
    </div>
  );
}
