import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DebugOverlay } from "../debug/overlay.tsx";
import { debuggerOf } from "../debug/state.ts";
import { dropTarget, type Dragged } from "../files/dropping.ts";
import { applicableKinds, fileAt } from "../files/kinds.ts";
import { isSceneless, welcomeFiles } from "../files/opening.ts";
import type { PictureSize, Point } from "../protocol/index.ts";
import { isGalleryOpen } from "../shell/arrangement.ts";
import { takeKey } from "../ui/keys.ts";
import { pixels } from "../ui/numbers.ts";
import { useWorkbench, type Workbench } from "../workbench.ts";
import { feedOf } from "./feed.ts";
import { Gizmos } from "./gizmos.tsx";
import { HeldKeys } from "./held_keys.ts";
import { Navigator, pointIn } from "./navigator.ts";
import { fitted, movedBetween, scaled, wideEnough } from "./sizes.ts";
import { clickInspects, fillsPanel, isSharp } from "./tools.ts";
import { words } from "./words.ts";

async function dropOnPicture(workbench: Workbench, items: Dragged[], at: Point): Promise<void> {
  const { engine } = workbench;
  const asset = items.length === 1 ? items[0]?.asset : undefined;
  const kind = asset?.source === "file" ? fileAt(workbench, asset.name)?.kind ?? "other" : "asset";
  if (asset && applicableKinds.includes(kind)) {
    const { id } = await engine.call("nodeAt", { at });
    const replacesInput = id === null && isSceneless(workbench) && (kind === "shader" || kind === "material");
    if (!replacesInput) {
      await engine.call("applyAsset", { asset, node: id });
      return;
    }
  }
  await welcomeFiles(workbench, items.map((item) => item.asset.name));
}

/** Picking a pixel opens a panel, which reshapes the picture. The pick must stay on what was clicked. */
function useSteadyPick(size: PictureSize): void {
  const debug = debuggerOf(useWorkbench());
  const last = useRef(size);
  useLayoutEffect(() => {
    if (size.width * size.height === 0) return;
    const [from, at] = [last.current, debug.at.peek()];
    last.current = size;
    const moved = at && from.width * from.height > 0 ? movedBetween(at, from, size) : null;
    if (moved && moved[0] !== at?.[0]) debug.pick(moved);
  }, [size.width, size.height]);
}

/** The picture itself, as large as its room allows, and all that is done on it. */
export function Surface(): JSX.Element {
  const workbench = useWorkbench();
  const { playback, workspace } = workbench.engine.state;
  const feed = feedOf(workbench);
  const room = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const parts = useSignal<{ navigator: Navigator; heldKeys: HeldKeys } | null>(null);
  const roomSize = useSignal<PictureSize>({ width: 0, height: 0 });

  useLayoutEffect(() => {
    if (!room.current || !surface.current) return;
    surface.current.prepend(feed.canvas);
    parts.value = { navigator: new Navigator(workbench, surface.current), heldKeys: new HeldKeys(workbench) };
    const observer = new ResizeObserver(([entry]) => { if (entry) roomSize.value = scaled(entry.contentRect, 1); });
    observer.observe(room.current);
    return () => {
      observer.disconnect();
      feed.resize(null);
    };
  }, []);

  const shownSize = useComputed(() => {
    const { wantedSize } = playback.value;
    if (wantedSize) return fitted(wantedSize, roomSize.value);
    return fillsPanel.value || workspace.value.stage ? roomSize.value : wideEnough(roomSize.value);
  });
  useSignalEffect(() => {
    const size = playback.value.wantedSize ?? scaled(shownSize.value, isSharp.value ? devicePixelRatio : 1);
    feed.resize(size.width > 0 && size.height > 0 && !isGalleryOpen.value ? size : null);
  });

  const size = shownSize.value;
  useSteadyPick(size);
  const { takesKeys } = playback.value;
  const { navigator, heldKeys } = parts.value ?? {};

  return (
    <div ref={room} class="picture-room">
      <div ref={surface} class="picture-surface" role="application" tabIndex={0} aria-label={words("picture")} aria-description={words("howTo")}
        data-inspects={clickInspects() ? "" : undefined} style={{ width: pixels(size.width), height: pixels(size.height) }}
        onPointerDown={(event) => navigator?.press(event)}
        onWheel={(event) => navigator?.wheel(event)}
        onContextMenu={(event) => { event.preventDefault(); }}
        onKeyDown={(event) => {
          if (heldKeys?.press(event)) event.preventDefault();
          else takeKey(event, navigator?.keys() ?? {});
        }}
        onKeyUp={(event) => heldKeys?.release(event)}
        onBlur={() => heldKeys?.releaseAll()}
        {...dropTarget(workbench, {
          onDrop: (items, event) => dropOnPicture(workbench, items, surface.current ? pointIn(surface.current, event) : [0.5, 0.5]),
        })}>
        <Gizmos size={size} />
        {takesKeys && <p class="picture-keys"><span>{words("takesKeys")}</span><span>{words("hasKeys")}</span></p>}
      </div>
      <div class="picture-overlay" style={{ width: pixels(size.width), height: pixels(size.height) }}><DebugOverlay /></div>
    </div>
  );
}
