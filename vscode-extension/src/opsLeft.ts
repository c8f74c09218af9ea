/** Says why a lowering left ops as they were, and lists them. */
import * as vscode from "vscode";
import { MessageType } from "vscode-languageclient/node";
import { inert } from "./messages";

export interface OpsLeft {
  uri: string;
  type: MessageType;
  message: string;
  ops: { name: string; reason: string; line: number; lineAfter: number }[];
}

export async function showOpsLeft({ uri, type, message, ops }: OpsLeft): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  const before = document.getText();
  const buttons = ops.length ? [ops.length === 1 ? "Show the Op" : `List the ${ops.length} Ops Left`] : [];
  const shown =
    type === MessageType.Warning
      ? vscode.window.showWarningMessage(inert(message), ...buttons)
      : vscode.window.showInformationMessage(inert(message), ...buttons);
  if (!(await shown)) return;

  // The edit may be applied by now, or only previewed.
  const applied = document.getText() !== before;
  const items = ops.map((op) => {
    const line = applied ? op.lineAfter : op.line;
    return { label: op.name, description: `line ${line + 1}`, detail: op.reason, line };
  });
  const options = { placeHolder: "Go to an op that was left", matchOnDetail: true };
  const choice = items.length === 1 ? items[0] : await vscode.window.showQuickPick(items, options);
  if (!choice) return;
  const line = document.lineAt(Math.min(choice.line, document.lineCount - 1));
  const selection = line.range.with(line.range.start.translate(0, line.firstNonWhitespaceCharacterIndex));
  await vscode.window.showTextDocument(document, { selection });
}
