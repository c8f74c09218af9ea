/** Offers to run `mlir-analyzer init` on the hint that a dialect is not checked. */
import { execFile } from "node:child_process";
import * as vscode from "vscode";
import type { Server } from "./server";

const COMMAND = "mlir-analyzer.importDialects";
const TITLE = "Import this project's dialects…";
const HINT = "unchecked-dialect";

export function registerImportDialects(server: Server): vscode.Disposable[] {
  async function run(uri = vscode.window.activeTextEditor?.document.uri): Promise<void> {
    if (!vscode.workspace.isTrusted) {
      void vscode.window.showInformationMessage("Dialects are imported only in a trusted workspace.");
      return;
    }
    const folder = (uri && vscode.workspace.getWorkspaceFolder(uri)) ?? (await chooseFolder());
    const program = folder && (await server.running()) && server.program;
    if (!folder || !program) return;
    const { ok, text } = await dryRun(program, folder.uri.fsPath);
    // A modal dialog shows its text as it is, with no links.
    if (!ok) {
      await vscode.window.showErrorMessage("The dialects cannot be imported.", { modal: true, detail: text });
      return;
    }
    const detail = `This starts\n${program} init\nin ${folder.uri.fsPath}\n\n${text}`;
    const question = "Import the dialects of this project, and write its configuration?";
    if (!(await vscode.window.showInformationMessage(question, { modal: true, detail }, "Import"))) return;
    const execution = new vscode.ProcessExecution(program, ["init"]);
    await vscode.tasks.executeTask(new vscode.Task({ type: "process" }, folder, "init", "mlir-analyzer", execution, []));
  }

  return [
    vscode.commands.registerCommand(COMMAND, run),
    vscode.languages.registerCodeActionsProvider(
      { scheme: "file", language: "mlir" },
      { provideCodeActions: (document, _, { diagnostics }) => offers(document.uri, diagnostics) },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  ];
}

function offers(uri: vscode.Uri, diagnostics: readonly vscode.Diagnostic[]): vscode.CodeAction[] {
  const hints = diagnostics.filter(({ code }) => (typeof code === "object" ? code.value : code) === HINT);
  if (!hints.length || !vscode.workspace.isTrusted || !vscode.workspace.getWorkspaceFolder(uri)) return [];
  const action = new vscode.CodeAction(TITLE, vscode.CodeActionKind.QuickFix);
  action.diagnostics = hints;
  action.command = { command: COMMAND, title: TITLE, arguments: [uri] };
  return [action];
}

async function chooseFolder(): Promise<vscode.WorkspaceFolder | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length > 1) return vscode.window.showWorkspaceFolderPick();
  if (!folders.length) void vscode.window.showInformationMessage("Open the project's folder first.");
  return folders[0];
}

/** Which TableGen and files `init` would use, or why it cannot start. */
function dryRun(program: string, cwd: string): Promise<{ ok: boolean; text: string }> {
  return new Promise((resolve) => {
    execFile(program, ["init", "--dry-run"], { cwd }, (error, stdout, stderr) => {
      resolve({ ok: !error, text: error ? stderr || error.message : stdout });
    });
  });
}
