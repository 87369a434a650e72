/**
 * What the page and the engine say to each other; src/frontend/workbench is the other side.
 *
 * A packet is the size of some JSON in four bytes, lowest first, then that JSON, then any bytes.
 * The page sends `{id, method, params}`, and gets `{id, result}` or `{id, error}`, in order.
 * The engine also sends `{event, params}`. The state that a call has changed comes before its result.
 */
import type { DebugCalls, DebugState } from "./debugging.ts";
import type { FileCalls, FileEvents, FileState } from "./files.ts";
import type { LessonCalls } from "./lessons.ts";
import type { PictureCalls, PictureEvents, PictureState } from "./picture.ts";
import type { SceneCalls, SceneState } from "./scene.ts";
import type { ToolCalls } from "./tools.ts";

export type * from "./common.ts";
export type * from "./debugging.ts";
export type * from "./files.ts";
export type * from "./lessons.ts";
export type * from "./picture.ts";
export type * from "./scene.ts";
export type * from "./tools.ts";

export type State = FileState & SceneState & PictureState & DebugState;

export type Calls = FileCalls & SceneCalls & PictureCalls & DebugCalls & LessonCalls & ToolCalls;

export type Events = FileEvents & PictureEvents & {
  /** The parts that have changed. */
  state: Partial<State>;
  /** A message of the Language Server Protocol. The page sends its own in the same form, and they never wait for a picture. */
  language: { message: string };
};

/** Carries whole packets, in order. Each host has its own. */
export interface Transport {
  send(packet: Uint8Array<ArrayBuffer>): void;
  onPacket: (packet: Uint8Array<ArrayBuffer>) => void;
  /** The engine has gone. */
  onEnd: (reason: string) => void;
}
