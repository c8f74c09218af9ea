/** Previews a pass pipeline on a file or its current section, through the project's own opt tool. */
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { isServed, optPath } from "./client";
import { inert } from "./messages";
import type { Server } from "./server";

const SCHEME = "mlir-analyzer-pipeline";

interface Pipeline {
  flags: string[];
  command: string;
  leftOut: string[];
  split: boolean;
}

export function registerPipelines(server: Server): vscode.Disposable[] {
  const texts = new Map<string, string>();
  let count = 0;

  async function show(name: string, title: string, sides: { before: string; after: string }) {
    const [before, after] = (["before", "after"] as const).map((side) => {
      const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${++count}/${name}.${side}.mlir` });
      texts.set(uri.toString(), sides[side]);
      return uri;
    });
    await vscode.commands.executeCommand("vscode.diff", before, after, `${name} (${title})`);
  }

  async function preview(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isServed(editor.document)) {
      void vscode.window.showInformationMessage("Put the cursor in an MLIR file first.");
      return;
    }
    const client = optPath() ? await server.running() : void askForTool();
    if (!client) return;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
    const position = client.code2ProtocolConverter.asPosition(editor.selection.active);
    const pipeline = await choose(client, textDocument);
    if (!pipeline || !(await confirmed(pipeline))) return;
    const location = vscode.ProgressLocation.Window;
    const sides = await vscode.window.withProgress({ location, title: "Running the pipeline" }, () =>
      client.sendRequest<{ before: string; after: string }>("mlir-analyzer/previewPipeline", {
        textDocument,
        position,
        flags: pipeline.flags,
      }),
    );
    await show(editor.document.uri.path.split("/").at(-1) ?? "", pipeline.flags.join(" "), sides);
  }

  return [
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri) => texts.get(uri.toString()),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => texts.delete(uri.toString())),
    vscode.commands.registerCommand("mlir-analyzer.previewPipeline", () =>
      preview().catch((error: unknown) => {
        const message = error instanceof Error ? error.message : String(error);
        void vscode.window.showErrorMessage(inert(message));
      }),
    ),
  ];
}

async function choose(client: LanguageClient, textDocument: object): Promise<Pipeline | undefined> {
  const list = (typed?: string) =>
    client.sendRequest<Pipeline[]>("mlir-analyzer/pipelines", { textDocument, typed });
  const offered = await list();
  if (offered.length) {
    const items = offered.map((pipeline) => ({ label: pipeline.flags.join(" "), pipeline }));
    const other = { label: "Type a pipeline…", pipeline: undefined };
    const placeHolder = "The passes of this file's RUN lines";
    const choice = await vscode.window.showQuickPick([...items, other], { placeHolder });
    if (choice !== other) return choice?.pipeline;
  }
  const typed = await vscode.window.showInputBox({
    prompt: "The passes to run on this section",
    placeHolder: "canonicalize, cse   or   builtin.module(func.func(cse))",
  });
  return typed ? (await list(typed))[0] : undefined;
}

async function confirmed({ command, leftOut, split }: Pipeline): Promise<boolean> {
  const detail = leftOut.length ? `${command}\n\nLeft out: ${leftOut.join(" ")}` : command;
  const question = `Run this command on the ${split ? "current section" : "whole file"}?`;
  return !!(await vscode.window.showInformationMessage(question, { modal: true, detail }, "Run"));
}

async function askForTool(): Promise<void> {
  const message = "Previewing a pipeline needs a trusted workspace and the path of your opt tool.";
  if (await vscode.window.showInformationMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "mlir-analyzer.optPath");
  }
}
