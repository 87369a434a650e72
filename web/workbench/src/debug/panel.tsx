import type { JSX } from "preact";
import type { PixelHistory } from "../protocol/index.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty_state.tsx";
import { takeKey } from "../ui/keys.ts";
import { useWorkbench } from "../workbench.ts";
import { Fragments } from "./fragments.tsx";
import { Listings } from "./listing.tsx";
import { Nans } from "./nans.tsx";
import { briefly, Swatch } from "./note.tsx";
import { debuggerOf } from "./state.ts";
import { words } from "./words.ts";
import "./panel.css";

function NanButton({ isBrief }: { isBrief?: boolean }): JSX.Element {
  const workbench = useWorkbench();
  const isOn = workbench.engine.state.debugView.value?.view.kind === "nans";
  return (
    <Button look={isBrief ? "quiet" : "plain"} isPressed={isOn} tip={words("findNans")} aria-label={words("findNans")}
      onClick={() => { debuggerOf(workbench).show(isOn ? null : { kind: "nans" }); }}>
      {isBrief ? "NaN?" : words("findNans")}
    </Button>
  );
}

function History({ history }: { history: PixelHistory }): JSX.Element {
  const workbench = useWorkbench();
  const debug = debuggerOf(workbench);
  return (
    <div class="debug-columns">
      <div class="debug-side">
        <div class="bar">
          <div class="debug-pixel" role="group" tabIndex={0} aria-label={words("marker")} data-tip={words("marker")}
            onKeyDown={(event) => takeKey(event, debug.movingKeys())}>
            <Swatch value={history.color} isLinear={false} />
            <b>{words("pixel", ...history.pixel)}</b>
          </div>
          <span class="spacer" />
          <NanButton isBrief />
          <IconButton icon="close" label={words("stop")} onClick={() => { debug.pick(null); }} />
        </div>
        <p class="debug-remark"><code data-tip={history.color.text}>{briefly(history.color)}</code> {history.isLinear && words("linear")}</p>
        {workbench.engine.state.isOutdated.value && <p class="debug-remark debug-outdated">{words("outdated")}</p>}
        <Fragments history={history} />
      </div>
      {history.fragments.length > 0 ? <Listings /> : <EmptyState text={words("nothingDrawn")} />}
    </div>
  );
}

export function DebugPanel(): JSX.Element {
  const workbench = useWorkbench();
  const debug = debuggerOf(workbench);
  const history = workbench.engine.state.pixelHistory.value;
  const findings = workbench.engine.state.debugView.value?.findings;
  return (
    <div class="debug-panel">
      {findings?.kind === "nans" && <Nans sources={findings.sources} />}
      {history ? <History history={history} /> : (
        <EmptyState icon="crosshair" text={words(debug.at.value ? "tracing" : "howToPick")}>
          {!debug.at.value && <><Button onClick={() => { debug.pick([0.5, 0.5]); }}>{words("pickMiddle")}</Button><NanButton /></>}
        </EmptyState>
      )}
    </div>
  );
}
