import * as vscode from "vscode";

import { Preview } from "./preview.ts";
import { invocationOf } from "./program.ts";
import { startView } from "./view_process.ts";

/** The command that opens a file's preview, or shows the one that it has. */
export function registerPreviews(context: vscode.ExtensionContext): vscode.Disposable {
  const page = vscode.Uri.joinPath(context.extensionUri, "page");
  const previews = new Map<string, Promise<Preview>>();

  const open = async (file: vscode.Uri): Promise<Preview> => {
    const forget = (): boolean => previews.delete(file.fsPath);
    const view = await startView(invocationOf(context, ["view", file.fsPath, "--no-open"])).catch((failure: unknown) => {
      forget();
      throw failure;
    });
    // The engine must also end with the window.
    context.subscriptions.push(view);
    const preview = new Preview(page, file, view);
    preview.panel.onDidDispose(forget);
    return preview;
  };

  return vscode.commands.registerCommand("shadekiln.preview", async (given?: vscode.Uri) => {
    const file = given ?? vscode.window.activeTextEditor?.document.uri;
    if (file?.scheme !== "file") throw new Error("The preview needs a shader, a material or a scene that is saved as a file.");
    const preview = previews.get(file.fsPath) ?? open(file);
    previews.set(file.fsPath, preview);
    (await preview).panel.reveal(undefined, true);
  });
}
