// See src/host/browser.h.
import { win32 } from "node:path";

/** The program, and what it takes before the address. */
export function browserCommand(platform: string, variables: NodeJS.ProcessEnv): [string, ...string[]] {
  if (variables.BROWSER) return [variables.BROWSER];
  if (platform !== "win32") return [platform === "darwin" ? "open" : "xdg-open"];
  // Windows would look for a bare name in the project's folder first.
  return [win32.join(variables.SystemRoot ?? "C:\\Windows", "System32", "rundll32.exe"), "url.dll,FileProtocolHandler"];
}

export async function openInBrowser(address: string): Promise<undefined> {
  const { spawn } = await import("node:child_process");
  const [program, ...words] = browserCommand(process.platform, process.env);
  spawn(program, [...words, address], { detached: true, stdio: "ignore" }).on("error", () => undefined).unref();
}
