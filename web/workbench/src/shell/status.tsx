// What the page tells the user in passing: notices, progress, and the engine's end.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Events } from "../protocol/index.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useWorkbench } from "../workbench.ts";
import { words } from "./words.ts";
import "./status.css";

const noticeMilliseconds = 6000;
const longNoticeMilliseconds = 15000;
/** Shorter work would only make the progress flicker. */
const progressDelayMilliseconds = 300;

export function Notices(): JSX.Element {
  const { notice, engine } = useWorkbench();
  const ref = useRef<HTMLDivElement>(null);
  const isPointedAt = useSignal(false);
  const shown = engine.ending.value === null ? notice.value : null;
  const dismiss = (): void => {
    notice.value = null;
    isPointedAt.value = false;
  };
  useSignalEffect(() => {
    if (!notice.value || isPointedAt.value) return;
    const timer = setTimeout(dismiss, notice.value.isError || notice.value.action ? longNoticeMilliseconds : noticeMilliseconds);
    return () => { clearTimeout(timer); };
  });
  // What is shown last lies above any dialog.
  useLayoutEffect(() => { ref.current?.showPopover(); }, [shown]);

  return (
    <div aria-live="polite">
      {shown && (
        <div key={shown} ref={ref} popover="manual" class="toast" role={shown.isError ? "alert" : "status"}
          onPointerEnter={() => { isPointedAt.value = true; }} onPointerLeave={() => { isPointedAt.value = false; }}>
          <Icon name={shown.isError ? "error" : "check"} />
          <p>{shown.text}</p>
          {shown.action && <Button onClick={() => { dismiss(); shown.action?.run(); }}>{shown.action.label}</Button>}
          <IconButton icon="close" label={words("dismiss")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

export function Progress(): JSX.Element | null {
  const { engine } = useWorkbench();
  const shown = useSignal<Events["activity"]["doing"]>(null);
  useEffect(() => {
    let timer: number | undefined;
    let latest: typeof shown.value = null;
    return engine.on("activity", ({ doing }) => {
      if (latest === null || doing === null) clearTimeout(timer);
      if (latest === null && doing !== null) timer = window.setTimeout(() => { shown.value = latest; }, progressDelayMilliseconds);
      if (shown.value !== null) shown.value = doing;
      latest = doing;
    });
  }, []);
  if (shown.value === null || engine.ending.value !== null) return null;
  return <div class="progress" role="progressbar" aria-label={words(shown.value)}><span>{words(shown.value)}</span></div>;
}

/** The rest of the page stays, so that unsaved code can still be copied. */
export function Ending(): JSX.Element | null {
  const { engine, host } = useWorkbench();
  if (engine.ending.value === null) return null;
  return (
    <div class="ending" role="alert">
      <Icon name="error" />
      <p><strong>{words("ended")}</strong> {engine.ending.value}</p>
      {host.kind !== "editor" && <Button onClick={() => { location.reload(); }}>{words("reloadPage")}</Button>}
    </div>
  );
}
