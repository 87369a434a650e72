// Starts the language server, and starts it anew when its setting changes.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { Dimmer } from "./dimmer.ts";
import { registerPreviews } from "./previews.ts";
import { invocationOf } from "./program.ts";

const languages = ["shaderlab", "hlsl"];
const libraryScheme = "shadekiln";

let client: LanguageClient | undefined;

function makeClient(context: vscode.ExtensionContext, outputChannel: vscode.OutputChannel): LanguageClient {
  const schemes = ["file", "untitled", libraryScheme];
  return new LanguageClient("shadekiln", "shadekiln", invocationOf(context, ["lsp"]), {
    documentSelector: languages.flatMap((language) => schemes.map((scheme) => ({ language, scheme }))),
    initializationOptions: { shadekilnRequests: true },
    outputChannel,
  });
}

async function ask<Answer>(method: string, uri: vscode.Uri, token: vscode.CancellationToken): Promise<Answer> {
  if (!client) throw new Error("shadekiln's language server is not running");
  return client.sendRequest<Answer>(method, { textDocument: { uri: uri.toString() } }, token);
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.dispose();
  client = undefined;
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const output = vscode.window.createOutputChannel("shadekiln");
  const dimmer = new Dimmer(languages, (uri, token) => ask("shadekiln/inactiveCode", uri, token));
  const restart = async (): Promise<void> => {
    await deactivate();
    client = makeClient(context, output);
    await client.start();
    dimmer.refresh();
  };
  context.subscriptions.push(
    output,
    dimmer,
    registerPreviews(context),
    vscode.commands.registerCommand("shadekiln.restart", restart),
    vscode.workspace.onDidGrantWorkspaceTrust(restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("shadekiln")) await restart();
    }),
    vscode.workspace.registerTextDocumentContentProvider(libraryScheme, {
      provideTextDocumentContent: (uri, token) => ask<string>("shadekiln/libraryText", uri, token),
    }),
  );
  await restart();
}
