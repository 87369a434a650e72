// The site's first script. It is small, and shows how far the download of the rest has come.
import type * as site from "../../workbench/src/hosts/site.ts";
import { Splash } from "../../workbench/src/hosts/splash.ts";
import { say } from "../../workbench/src/hosts/words.ts";
import { download, type Packed, scriptAddress } from "./download.ts";
import { isolate } from "./isolation.ts";
import { loadProgram, type ProgramFiles } from "./program.ts";

export interface SiteFiles {
  page: Packed;
  engine: ProgramFiles;
  helper: ProgramFiles;
}

/** From site/build.ts. */
declare const siteFiles: SiteFiles;

/** A worker's own address is no base for others. */
function located({ script, module }: ProgramFiles): ProgramFiles {
  const locate = (file: Packed): Packed => ({ ...file, address: new URL(file.address, location.href).href });
  return { script: locate(script), module: locate(module) };
}

const splash = new Splash();
const { page, engine, helper } = siteFiles;
const total = page.size + engine.script.size + engine.module.size;
let received = 0;

function count(bytes: number): void {
  const megabytes = (size: number): string => (size / 1e6).toFixed(1);
  received += bytes;
  splash.showProgress(say("downloading", megabytes(received), megabytes(total)), received / total);
}

await splash.waitFor(async (element) => {
  if (!(await isolate())) throw new Error(say("noThreads"));
  const [{ start }, program] = await Promise.all([
    download(page, count).then((code) => import(scriptAddress(code)) as Promise<typeof site>),
    loadProgram(engine, { "assimp-helper": located(helper) }, count),
  ]).catch((cause: unknown) => {
    throw new Error(cause instanceof WebAssembly.CompileError ? say("oldBrowser") : say("downloadFailed", String(cause)));
  });
  await start(element, program);
});
