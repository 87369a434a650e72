import * as vscode from "vscode";

export interface Invocation {
  command: string;
  args: string[];
  options: { cwd: string; env?: NodeJS.ProcessEnv };
}

/** Of the program in the settings, or else of the one that comes with the extension. */
export function invocationOf(context: vscode.ExtensionContext, words: string[]): Invocation {
  // Not the workspace, where Windows would look for the program first.
  const cwd = context.extensionPath;
  // The manifest has VS Code ignore an untrusted workspace's value.
  const program = vscode.workspace.getConfiguration("shadekiln").get<string>("program");
  if (program) return { command: program, args: words, options: { cwd } };
  return {
    command: process.execPath,
    args: [context.asAbsolutePath("engine/bin/shadekiln.js"), ...words],
    options: { cwd, env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } },
  };
}
