/** In a dump of the IR after each pass: what a pass changed, and where an op comes and goes. */
import * as vscode from "vscode";
import type { Position } from "vscode-languageclient/node";
import { isServed } from "./client";
import type { Server } from "./server";

const SCHEME = "mlir-analyzer-dump";
const NO_OP = "Put the cursor on an op in a dump of the IR before or after a pass.";

interface Diff {
  title: string;
  before: string;
  after: string;
}

/** An op's first or last copy. `pass` is null if the dump does not show the op come, or go. */
interface End {
  position: Position;
  pass: { title: string; position: Position } | null;
}

export function registerDumps(server: Server): vscode.Disposable[] {
  const texts = new Map<string, string>();
  let count = 0;

  async function ask<T>(method: string, uri: string, position: Position): Promise<T | null | undefined> {
    const client = await server.running();
    return client?.sendRequest<T | null>(`mlir-analyzer/${method}`, { textDocument: { uri }, position });
  }

  async function showDiff(uri: string, position: Position): Promise<void> {
    const diff = await ask<Diff>("passDiff", uri, position);
    if (!diff) return;
    const [before, after] = (["before", "after"] as const).map((side) => {
      const shown = vscode.Uri.from({ scheme: SCHEME, path: `/${++count}/${side}.mlir` });
      texts.set(shown.toString(), diff[side]);
      return shown;
    });
    await vscode.commands.executeCommand("vscode.diff", before, after, diff.title);
  }

  async function trace(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (!editor || !isServed(editor.document)) return void vscode.window.showInformationMessage(NO_OP);
    const uri = editor.document.uri.toString();
    const { line, character } = editor.selection.active;
    const life = await ask<{ name: string; first: End; last: End }>("traceOp", uri, { line, character });
    if (life === null) return void vscode.window.showInformationMessage(NO_OP);
    if (!life) return;
    const items = [
      ...choices(life.first, "First appears after", "Already in the first copy", "first copy"),
      ...choices(life.last, "Gone after", "Still in the last copy", "last copy"),
    ];
    const choice = await vscode.window.showQuickPick(items, { placeHolder: life.name });
    if (!choice) return;
    const at = new vscode.Position(choice.position.line, choice.position.character);
    if (choice.isDiff) await showDiff(uri, choice.position);
    else await vscode.window.showTextDocument(editor.document, { selection: new vscode.Range(at, at) });
  }

  return [
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: (uri) => texts.get(uri.toString()),
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => texts.delete(uri.toString())),
    vscode.commands.registerCommand("mlir-analyzer.showPassDiff", showDiff),
    vscode.commands.registerCommand("mlir-analyzer.traceOp", trace),
  ];
}

function choices({ position, pass }: End, withPass: string, without: string, copy: string) {
  const label = pass ? `${withPass} ${pass.title}` : without;
  const place = { label, description: `go to its ${copy}, on line ${position.line + 1}`, position, isDiff: false };
  if (!pass) return [place];
  return [place, { label: `$(diff) Show what ${pass.title} changed`, position: pass.position, isDiff: true }];
}
