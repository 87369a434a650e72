import type { Call, NoParams, Path, Point } from "./common.ts";

export interface Bilingual {
  en: string;
  zh: string;
}

/** A paragraph, in which code stands between backticks, and a link that does all that it names. Files lie in the lesson's folder. */
export interface LessonStep extends Bilingual {
  /** Shows the first line of the `file` that has the text `line`. */
  file?: string;
  line?: string;
  /** These select the thing of that name. */
  node?: string;
  material?: string;
  texture?: string;
  /** Opens the form of this editor script. */
  tool?: string;
  /** Opens the debugger on this pixel. */
  debug?: Point;
  /** Shows the scene's settings, or plays it. */
  action?: "settings" | "play";
}

export interface Lesson {
  id: string;
  topic: "lighting" | "textures" | "cubemaps" | "mirrors";
  title: Bilingual;
  summary: Bilingual;
  /** The first is followed when the lesson opens, and shows its code and its material. */
  steps: LessonStep[];
  experiments: LessonStep[];
}

/** One part of a fragment, and what became of it. */
export interface Placement {
  /** `file` is a whole shader or script, and `code` a whole CGPROGRAM block. */
  what: "file" | "subShader" | "pass" | "code" | "property" | "directive" | "variable" | "struct" | "function";
  name: string;
  /** Else it took the place of its namesake. */
  isNew: boolean;
}

/** What the workbench brings for those who follow a tutorial. */
export interface LessonCalls {
  listLessons: Call<NoParams, Lesson[]>;
  /** Adds its files, unsaved, in a new folder that is named `lesson-ID`, perhaps with a number. It opens `ID.yaml` there. */
  openLesson: Call<{ id: string }>;

  /** The unsaved files that are samples, unchanged and under their own file names. */
  findSamples: Call<NoParams, Path[]>;
  /** Makes the sample that the path's file name says. */
  addSample: Call<{ path: Path }>;

  /**
   * The whole text of a shader, an include or a script once the pasted `text` is where it belongs. Nothing is changed.
   * Null if it is no fragment, and so belongs at the cursor. The cursor's `line`, from 1, chooses among passes.
   */
  placeFragment: Call<{ path: Path; text: string; line?: number }, { text: string; placements: Placement[] } | null>;
}
