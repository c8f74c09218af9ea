/** Previews a pass pipeline on a file or its current section, through the project's own opt tool. */
import * as vscode from "vscode";
import type { LanguageClient, WorkspaceEdit } from "vscode-languageclient/node";
import { isServed, toolPath } from "./client";
import { inert } from "./messages";
import type { Previews } from "./previews";
import type { Server } from "./server";

interface Pipeline {
  flags: string[];
  command: string;
  leftOut: string[];
  split: boolean;
}

/** Where a command was given. `place` is for the server. */
export interface Target {
  client: LanguageClient;
  document: vscode.TextDocument;
  place: { textDocument: object; position: object };
}

export function registerPipelines(server: Server, previews: Previews): vscode.Disposable {
  return registerWithTool("mlir-analyzer.previewPipeline", server, async (target) => {
    const pipeline = await choose(target);
    if (pipeline && (await confirmed(pipeline))) await preview(target, pipeline.flags, previews);
  });
}

/** Registers a command that needs an MLIR file and the opt tool. */
export function registerWithTool(
  name: string,
  server: Server,
  run: (target: Target) => Promise<void>,
): vscode.Disposable {
  return vscode.commands.registerCommand(name, async () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isServed(editor.document)) {
      void vscode.window.showInformationMessage("Put the cursor in an MLIR file first.");
      return;
    }
    const client = toolPath("optPath") ? await server.running() : void askForTool();
    if (!client) return;
    const { document } = editor;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const position = client.code2ProtocolConverter.asPosition(editor.selection.active);
    await run({ client, document, place: { textDocument, position } }).catch((error: unknown) => {
      const message = error instanceof Error ? error.message : String(error);
      void vscode.window.showErrorMessage(inert(message));
    });
  });
}

/** With no `scope`, the passes run on the section at the cursor. */
export async function preview(
  { client, document, place }: Target,
  flags: string[],
  previews: Previews,
  scope?: "function" | "file",
): Promise<void> {
  const { version } = document;
  const result = await client.sendRequest<{ before: string; after: string; edit: WorkspaceEdit }>(
    "mlir-analyzer/previewPipeline",
    { ...place, flags, scope },
  );
  const title = flags.join(" ");
  if (result.before === result.after) {
    void vscode.window.showInformationMessage(inert(`${title} changes nothing here.`));
    return;
  }
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(result.edit);
  await previews.show({ title, document, version, edit });
}

/** The pipelines of the RUN lines, or the one that is `typed`. */
export function pipelines({ client, place }: Target, typed?: string): Promise<Pipeline[]> {
  return client.sendRequest("mlir-analyzer/pipelines", { textDocument: place.textDocument, typed });
}

async function choose(target: Target): Promise<Pipeline | undefined> {
  const offered = await pipelines(target);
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
  return typed ? (await pipelines(target, typed))[0] : undefined;
}

async function confirmed({ command, leftOut, split }: Pipeline): Promise<boolean> {
  const detail = leftOut.length ? `${command}\n\nLeft out: ${leftOut.join(" ")}` : command;
  const question = `Run this command on the ${split ? "current section" : "whole file"}?`;
  return !!(await vscode.window.showInformationMessage(question, { modal: true, detail }, "Run"));
}

async function askForTool(): Promise<void> {
  const message = "Running passes needs a trusted workspace and the path of your opt tool.";
  if (await vscode.window.showInformationMessage(message, "Open Settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "mlir-analyzer.optPath");
  }
}
