import type { Call, Path, PictureSize, Point } from "./common.ts";
import type { NodeId } from "./scene.ts";

/** A scalar, a vector, or a matrix row by row. */
export interface Value {
  text: string;
  /** Null for a NaN or an infinity. */
  numbers: (number | null)[];
  isFloat: boolean;
  isMatrix: boolean;
}

export interface SourceLine {
  /** Absent if the page may not read the file. */
  path?: Path;
  /** From 1. */
  line: number;
  text: string;
}

/** The names of what a draw draws. */
export interface DrawLabel {
  object: string;
  /** Whether `object` is the engine's word, such as `sky`, and not the user's. */
  isBuiltIn: boolean;
  node: NodeId | null;
  material: string;
  shader: string;
  pass: string;
  light: string;
  keywords: string[];
  /** Of the pass, unless it is a built-in one. */
  source: { path: Path; line: number } | null;
}

export type Outcome = "culled" | "stencil" | "depth" | "discard" | "masked" | "written";

/** One triangle at the pixel. Its colours are as shaders write them. */
export interface Fragment extends DrawLabel {
  triangle: number;
  outcome: Outcome;
  samples: number;
  passedSamples: number;
  before: Value;
  output: Value | null;
  after: Value;
}

export interface PixelHistory {
  /** From the top left of a picture of this `size`. */
  pixel: readonly [x: number, y: number];
  size: PictureSize;
  /** As the screen shows it. */
  color: Value;
  /** All other colours are linear light. */
  isLinear: boolean;
  fragments: Fragment[];
  isCut: boolean;
  /** Grows with each frame that is traced. */
  revision: number;
}

/** One thing that a line did. */
export interface Note {
  kind: "call" | "parameter" | "variable" | "uniform" | "texel" | "condition" | "round" | "return" | "discard" | "expression";
  name: string;
  value: Value;
  /** Of a texel. */
  coordinates?: string;
}

export type Row = { depth: number } & (
  | { source: SourceLine; notes: Note[] }
  | { leftOut: [firstRound: number, lastRound: number] }
);

/** The user's code as it ran in one stage. A fragment's listings come in this order, and the empty ones are left out. */
export interface Listing {
  stage: "pixel" | "vertex" | "hull" | "domain" | "geometry";
  /** Its number in the mesh. */
  vertex?: number;
  rows: Row[];
  isCut: boolean;
}

/** A variable as a line leaves it or, with a `column`, the expression that begins there. */
export interface Paintable {
  path: Path;
  line: number;
  name: string;
  column?: number;
}

export interface Evaluation extends Paintable {
  stage: Listing["stage"];
  vertex?: number;
  /** The last, if it was computed several times. */
  value: Value;
  count: number;
}

/** What is shown in place of the picture. */
export type DebugView =
  /** `isStretched` makes the least value black and the greatest white. */
  | { kind: "variable"; variable: Paintable; isStretched: boolean }
  | { kind: "nans" }
  /** A target as it is after that draw. */
  | { kind: "draw"; index: number; attachment: number }
  /** One of `FrameDraws.targets`. */
  | { kind: "target"; index: number };

export interface NanSource {
  source: SourceLine;
  column: number;
  what: string;
  isNan: boolean;
  object: string;
  pixelCount: number;
  firstPixel: Point;
  losesTriangles: boolean;
}

/** What came of a `DebugView`. */
export type Findings =
  | { kind: "failure"; text: string }
  | { kind: "variable"; pixelCount: number; least: Value; greatest: Value }
  | { kind: "nans"; sources: NanSource[] }
  | { kind: "draw"; attachments: ("color" | "depth")[] }
  | { kind: "target" };

export interface TargetInfo extends PictureSize {
  /** The render texture's, and those by which shaders read it. */
  names: string[];
  format: "color" | "float" | "depth";
  isCube: boolean;
  samples: number;
}

/** Draws that follow each other into one target. */
export interface DrawGroup extends TargetInfo {
  purpose: "objects" | "gBuffer" | "lights" | "effect" | "shadowMap" | "screenShadows" | "depth" | "depthNormals" | "motionVectors" | "reflection";
  camera: string;
  light: string;
  face: number;
}

export interface Draw extends DrawLabel {
  group: number;
  triangles: number;
  /** As lines of ShaderLab. */
  state: string[];
  reads: { name: string; target: number }[];
}

export interface FrameDraws {
  groups: DrawGroup[];
  draws: Draw[];
  isCut: boolean;
  /** What scripts draw in Update is heard only as it happens, and they have taken no step yet. */
  lacksScriptDraws: boolean;
  /** Each target that a draw read, as it was then, and then the other targets of cameras. */
  targets: TargetInfo[];
  /** Changes when `previewTarget` would give other pictures. */
  revision: number;
}

export interface DebugState {
  pixelHistory: PixelHistory | null;
  debugView: { view: DebugView; findings: Findings | null } | null;
  frameDraws: FrameDraws | null;
}

/** Whatever is switched on here is done again for each picture, and nothing else is. */
export interface DebugCalls {
  pickPixel: Call<{ at: Point | null }>;
  /** Of the present history. Without `hasAllRounds`, a long loop keeps its first rounds and its last. */
  listFragment: Call<{ index: number; hasAllRounds: boolean }, Listing[]>;
  /** The expressions that include these characters, innermost first, for each stage of a fragment. Columns count from 1. */
  evaluate: Call<{ index: number; path: Path; line: number; column: number; length: number }, Evaluation[]>;
  setDebugView: Call<{ view: DebugView | null }>;
  /** Switching it off also ends the view of a draw or a target. */
  watchDraws: Call<{ isOn: boolean }>;
  /** A small picture of one of `FrameDraws.targets`. Null if a later frame has fewer. */
  previewTarget: Call<{ index: number }, PictureSize | null>;
}
