/** Relative to the workspace's folder, with forward slashes. */
export type Path = string;

/** A place in the picture, as shares of its width and height from the top left. */
export type Point = readonly [x: number, y: number];

/** One request: what the page sends, and what comes back. */
export interface Call<Params, Result = null> {
  params: Params;
  result: Result;
}

export type NoParams = Record<string, never>;

export interface Message {
  severity: "error" | "warning" | "note";
  code: string;
  text: string;
  /** Absent if it has no place, or lies in a file that the page may not read. */
  file?: Path;
  /** From 1. */
  line?: number;
  column?: number;
  /** Unity would draw something that the picture lacks. */
  isOmission: boolean;
}

/** The bytes that come with it are `width` by `height` opaque RGBA pixels, top row first. */
export interface PictureSize {
  width: number;
  height: number;
}
