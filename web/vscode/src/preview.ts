import { readFileSync } from "node:fs";
import { basename } from "node:path";

import * as vscode from "vscode";
import type { WebSocket } from "ws";

import type { FromEditor, ToEditor } from "../../workbench/src/hosts/editor_messages.ts";
import { followBuffers } from "./buffers.ts";
import type { ViewProcess } from "./view_process.ts";

function htmlFor(webview: vscode.Webview, page: vscode.Uri): string {
  return readFileSync(vscode.Uri.joinPath(page, "index.html").fsPath, "utf8")
    .replaceAll("'self'", () => webview.cspSource)
    .replaceAll('"./', () => `"${webview.asWebviewUri(page).toString()}/`);
}

/** The workbench for one file, beside its editor. Closing it ends its engine. */
export class Preview {
  readonly panel: vscode.WebviewPanel;
  private readonly view: ViewProcess;
  private readonly codeColumn = vscode.window.activeTextEditor?.viewColumn ?? vscode.ViewColumn.One;
  private socket?: WebSocket;
  private folder?: vscode.Uri;
  private buffers?: vscode.Disposable;

  constructor(page: vscode.Uri, file: vscode.Uri, view: ViewProcess) {
    this.view = view;
    this.panel = vscode.window.createWebviewPanel(
      "shadekiln.preview",
      basename(file.fsPath),
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [page] },
    );
    this.panel.iconPath = vscode.Uri.joinPath(page, "icon.svg");
    this.panel.webview.onDidReceiveMessage((message: ToEditor) => { this.receive(message); });
    this.panel.onDidDispose(() => {
      this.disconnect();
      view.dispose();
    });
    this.panel.webview.html = htmlFor(this.panel.webview, page);
  }

  private post(message: FromEditor): void {
    void this.panel.webview.postMessage(message);
  }

  private receive(message: ToEditor): void {
    switch (message.kind) {
      case "packet":
        this.socket?.send(message.bytes);
        break;
      case "connect":
        this.connect();
        break;
      case "ready":
        this.folder = vscode.Uri.parse(message.folder);
        this.buffers = followBuffers(this.folder, (path, text) => { this.post({ kind: "buffer", path, text }); });
        break;
      case "showCode":
        if (this.folder) this.showCode(vscode.Uri.joinPath(this.folder, message.path), message.line, message.column);
    }
  }

  /** The page asks anew when its panel is moved to another window. */
  private connect(): void {
    this.disconnect();
    this.socket = this.view
      .connect()
      .on("open", () => { this.post({ kind: "connected" }); })
      // VS Code would send all the memory behind a Buffer, or make JSON of it.
      .on("message", (bytes: Buffer) => { this.post({ kind: "packet", bytes: new Uint8Array(bytes) }); })
      .on("close", (code) => { this.post({ kind: "closed", code }); })
      // It is closed after an error.
      .on("error", () => undefined);
  }

  private disconnect(): void {
    this.buffers?.dispose();
    this.socket?.removeAllListeners("message").removeAllListeners("close").terminate();
  }

  private showCode(file: vscode.Uri, line?: number, column = 1): void {
    const selection = line ? new vscode.Range(line - 1, column - 1, line - 1, column - 1) : undefined;
    vscode.window.showTextDocument(file, { viewColumn: this.codeColumn, selection }).then(undefined, () =>
      vscode.window.showWarningMessage(`${basename(file.fsPath)} cannot be opened. If it is new, save in the preview first.`));
  }
}
