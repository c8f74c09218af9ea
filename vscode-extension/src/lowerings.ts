/** Commands that apply or preview the lowerings which the server offers as code actions. */
import * as vscode from "vscode";
import { isServed } from "./client";
import * as lsp from "vscode-languageclient/node";
import { applyChange, type Change, type Previews } from "./previews";
import type { Server } from "./server";

const APPLY = "mlir-analyzer.apply.";

interface Manifest {
  contributes: { commands: { command: string }[] };
}

/** What a key binding may pass, to narrow the choice. */
interface Wanted {
  scope?: "op" | "selection" | "function" | "module" | "file";
}

export function registerLowerings(
  server: Server,
  previews: Previews,
  extension: vscode.Extension<unknown>,
): vscode.Disposable[] {
  const lowerings = (extension.packageJSON as Manifest).contributes.commands
    .filter(({ command }) => command.startsWith(APPLY))
    .map(({ command }) => command.slice(APPLY.length));
  const verbs = { apply: applyChange, preview: (change: Change) => previews.show(change) };
  return Object.entries(verbs).flatMap(([verb, use]) =>
    [undefined, ...lowerings].map((name) =>
      vscode.commands.registerCommand(
        dotted(`mlir-analyzer.${verb}`, name),
        async (wanted?: Wanted) => {
          const change = await chooseChange(server, name, wanted?.scope);
          if (change) await use(change);
        },
      ),
    ),
  );
}

async function chooseChange(
  server: Server,
  name: string | undefined,
  scope: Wanted["scope"],
): Promise<Change | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isServed(editor.document)) {
    void vscode.window.showInformationMessage("Put the cursor in an MLIR file first.");
    return undefined;
  }
  const client = await server.running();
  if (!client) return undefined;
  const { document } = editor;
  const { version } = document;
  const offered = await client.sendRequest(lsp.CodeActionRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: client.code2ProtocolConverter.asRange(editor.selection),
    context: { diagnostics: [], only: [dotted(lsp.CodeActionKind.RefactorRewrite, name)] },
  });
  const actions = ((offered ?? []) as lsp.CodeAction[]).filter(
    (action) => !scope || (action.data as Wanted | undefined)?.scope === scope,
  );
  if (!actions.length) {
    void vscode.window.showInformationMessage(`There is nothing for ${name ?? "a lowering"} here.`);
    return undefined;
  }
  const action = await pick(actions);
  // When there is no edit, the server has told the user why.
  const resolved = action && (await client.sendRequest(lsp.CodeActionResolveRequest.type, action));
  if (!resolved?.edit) return undefined;
  const edit = await client.protocol2CodeConverter.asWorkspaceEdit(resolved.edit);
  return { title: resolved.title, document, version, edit };
}

/** If all would be refused, it is the widest, whose refusal names every op. */
async function pick(actions: lsp.CodeAction[]): Promise<lsp.CodeAction | undefined> {
  const usable = actions.filter((action) => !action.disabled);
  if (actions.length === 1 || !usable.length) return actions.at(-1);
  const items = usable.map((action) => ({ label: action.title, action }));
  return (await vscode.window.showQuickPick(items, { placeHolder: "What to lower" }))?.action;
}

function dotted(prefix: string, name: string | undefined): string {
  return name ? `${prefix}.${name}` : prefix;
}
