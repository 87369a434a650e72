// The `shadekiln` command.
import { writeSync } from "node:fs";
import { constants } from "node:os";
import { setFlagsFromString } from "node:v8";

import { type Engine, startProgram } from "./program.ts";
import { openInBrowser } from "./system/browser.ts";
import { listenerFunctions } from "./system/listener.ts";
import { streamFunctions } from "./system/streams.ts";

const oldestNode = 22;
/** As a shell reports the abort that ends the native command. */
const crashStatus = 134;

let engine: Engine | undefined;

function fail(message: string, status: number): never {
  writeSync(2, `shadekiln: error: ${message}\n`);
  process.exit(status);
}

function onCrash(cause: unknown): never {
  fail(`the engine has crashed: ${String(cause)} [internal]`, crashStatus);
}

function endAfter(signal: NodeJS.Signals): void {
  engine?._abandonTemporaryPaths();
  // A shell stops a script only if its command died of the signal. Windows has no such death.
  if (process.platform === "win32") process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

async function run(): Promise<void> {
  // A command is short, so V8 need not check functions that never run, or optimise lukewarm ones.
  setFlagsFromString("--wasm-lazy-validation --wasm-tiering-budget=60000000");
  const onExit = (status: number): never => process.exit(status);
  const functions = { ...streamFunctions, ...listenerFunctions, openInBrowser, exit: onExit };
  engine = await startProgram<Engine>("engine", { functions, onCrash, onExit });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const) process.once(signal, endAfter);
  engine.callMain(process.argv.slice(2));
}

if (parseInt(process.versions.node) < oldestNode) {
  fail(`it needs Node ${String(oldestNode)} or later, and this is ${process.version} [system]`, 1);
}
run().catch(onCrash);
