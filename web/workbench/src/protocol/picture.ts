import type { Call, NoParams, Path, PictureSize, Point } from "./common.ts";
import type { NodeId, NodeKind } from "./scene.ts";

export type GizmoTool = "none" | "move" | "turn" | "scale";

/** `xy` and the like move in a plane, and `all` moves across the view or scales evenly. */
export type HandleName = "x" | "y" | "z" | "xy" | "yz" | "zx" | "all";

export interface Handle {
  name: HandleName;
  /** An `arrow` or a `knob` goes from its first point to its second. A `dot` has one. */
  shape: "arrow" | "knob" | "line" | "polygon" | "dot";
  points: Point[];
}

export interface Picture extends PictureSize {
  /** The bytes are a JPEG file, and not pixels. */
  isJpeg: boolean;
  time: number;
  /** What loading and drawing took. */
  milliseconds: number;
  /** The id of the last call that it shows. */
  afterCall: number;
  /** Of the selected node's gizmo. Its outline is in the pixels. */
  handles: Handle[];
  /** The selected light's reach, camera's view or probe's box. */
  guides: Point[][];
  /** Of what has no mesh to click. */
  icons: { id: NodeId; kind: NodeKind; at: Point }[];
}

export interface Playback {
  isPlaying: boolean;
  /** Something depends on the time. */
  isAnimated: boolean;
  /** Scripts or `control: wasd` would take keys. */
  takesKeys: boolean;
  isTurning: boolean;
  /** The view has left the camera's place. */
  hasOwnView: boolean;
  camera: NodeId | null;
  /** From `--size`. */
  wantedSize: PictureSize | null;
}

export interface PictureState {
  playback: Playback;
}

export interface PictureCalls {
  /**
   * Allows one more `picture`, which comes as soon as there is something new to show. While it moves it may be
   * `smaller`, for a slow engine, or `compressed`, for a slow way to the page, and that also while
   * code is typed. An exact one follows when it rests.
   */
  wantPicture: Call<PictureSize & { whileMoving: "exact" | "smaller" | "compressed" }>;
  /** The picture as a PNG, without the outline. Without a path its bytes come with the result. */
  screenshot: Call<{ path?: Path; replaces?: boolean }>;

  /** To the right and downwards. */
  turnView: Call<{ degrees: Point }>;
  /** In heights of the picture. */
  panView: Call<{ amount: Point }>;
  /** Below 1 goes nearer. */
  zoomView: Call<{ factor: number }>;
  frameSelection: Call<NoParams>;
  resetView: Call<NoParams>;
  /** Moves the scene's camera to the view. */
  keepView: Call<NoParams>;
  useCamera: Call<{ id: NodeId }>;
  setTurning: Call<{ isTurning: boolean }>;

  /** The nearest object there. */
  nodeAt: Call<{ at: Point }, { id: NodeId | null }>;
  /** `showsMarks` is for the outline, the guides and the icons. */
  setTool: Call<{ tool: GizmoTool; showsMarks: boolean }>;
  /** `from` is where the `gesture` began. */
  dragHandle: Call<{ name: HandleName; from: Point; to: Point; snaps: boolean; gesture: number }>;

  setPlaying: Call<{ isPlaying: boolean }>;
  /** Pauses, and goes one frame on. */
  step: Call<NoParams>;
  /** 0 also starts the scripts anew. */
  setTime: Call<{ time: number }>;
  /** All that are down, by their `KeyCode` names. */
  holdKeys: Call<{ keys: string[] }>;
}

export interface PictureEvents {
  picture: Picture;
  /** The engine has begun something that may take long, or is idle again. */
  activity: { doing: "loading" | "drawing" | "baking" | "saving" | null };
}
