import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";

import * as vscode from "vscode";

/** Reports the text of each unsaved file below a folder, now and as it changes, and no text once it is saved or dropped. */
export function followBuffers(folder: vscode.Uri, report: (path: string, text?: string) => void): vscode.Disposable {
  const unsaved = new Set<vscode.TextDocument>();

  const follow = (document: vscode.TextDocument): void => {
    const isUnsaved = document.isDirty && !document.isClosed;
    if (isUnsaved) unsaved.add(document);
    else if (!unsaved.delete(document)) return;
    if (document.uri.scheme !== "file" || !existsSync(document.fileName)) return;
    const parts = relative(realpathSync(folder.fsPath), realpathSync(document.fileName)).split(sep);
    if (parts[0] !== ".." && !isAbsolute(parts.join(sep))) report(parts.join("/"), isUnsaved ? document.getText() : undefined);
  };

  vscode.workspace.textDocuments.forEach(follow);
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => { follow(document); }),
    vscode.workspace.onDidCloseTextDocument(follow),
  );
}
