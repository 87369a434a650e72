import type { SystemFunctions } from "../../../wasm/system.ts";
import { environmentFunctions } from "./environment.ts";
import { fileFunctions } from "./files.ts";
import { pathFunctions } from "./paths.ts";

/** Those that every thread has. */
export const commonFunctions: SystemFunctions = {
  ...environmentFunctions,
  ...fileFunctions,
  ...pathFunctions,
};
