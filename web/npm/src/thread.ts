// What each of the engine's threads loads.
import { System } from "../../wasm/system.ts";
import { commonFunctions } from "./system/functions.ts";

export const system = new System(commonFunctions);
