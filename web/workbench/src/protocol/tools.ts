import type { Call, Message, Path } from "./common.ts";

/** A name for a `node`, and a path or a name for the other references. An empty one is none. */
export type ToolValue = boolean | number | string | number[];

export type ToolControl = { label: string; isEnabled: boolean } & (
  | { kind: "label" | "button" }
  | { kind: "switch"; value: boolean }
  | { kind: "whole" | "number"; value: number; range?: [least: number, most: number] }
  | { kind: "text"; value: string }
  | { kind: "color" | "vector"; value: number[] }
  | { kind: "choice"; value: string; options: string[] }
  | { kind: "node" | "material" | "texture" | "cube" | "shader" | "mesh"; value: string }
  /** A form cannot fill it in, so it keeps what the script gave it. */
  | { kind: "unsupported"; value: string }
);

/** What the user has done in an editor script's window. */
export interface ToolAnswers {
  path: Path;
  /** Needed if there are several. */
  menuItem?: string;
  /** By the labels of the controls. */
  values: Record<string, ToolValue>;
  /** The same for references to files. */
  files: Record<string, Path>;
}

export interface ToolForm {
  menuItems: string[];
  /** Of the window or wizard. Empty if the menu item opens none. */
  controls: ToolControl[];
  messages: Message[];
}

/** A tool runs on a copy of the scene. Only the files that it writes remain, as unsaved files. */
export interface ToolCalls {
  /** Keeps no file. */
  describeTool: Call<ToolAnswers, ToolForm>;
  /** Without a button, it only chooses the menu item. */
  runTool: Call<ToolAnswers & { button?: string }, { paths: Path[]; messages: Message[] }>;
}
