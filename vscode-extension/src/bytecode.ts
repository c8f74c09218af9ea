/** Shows a bytecode file as read-only text, which the server has the user's opt tool print. */
import * as fs from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { BYTECODE_SCHEME } from "./client";
import type { Server } from "./server";

const MAGIC = Buffer.from("ML\xefR", "latin1");

export function registerBytecode(server: Server): vscode.Disposable[] {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const watchers = new Map<string, vscode.Disposable>();

  /** A file that cannot be printed shows the reason, as a comment from which a command can be copied. */
  async function textOf(uri: vscode.Uri): Promise<string> {
    watch(uri);
    try {
      const client = await server.running();
      if (!client) throw new Error("the server is not running");
      return await client.sendRequest<string>("mlir-analyzer/bytecodeText", { uri: uri.toString() });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const remedy = "The opt tool is the setting mlir-analyzer.optPath, and runs only in a trusted workspace.";
      const lines = `This file cannot be shown: ${reason.replace(/ `(.*)`$/, "\n\n  $1\n")}\n${remedy}`;
      return lines.replace(/^/gm, "// ") + "\n";
    }
  }

  function watch(uri: vscode.Uri): void {
    if (watchers.has(uri.toString())) return;
    const folder = vscode.Uri.file(path.dirname(uri.fsPath));
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, "*"));
    const written = (file: vscode.Uri) => file.path === uri.path && changed.fire(uri);
    watcher.onDidChange(written);
    watcher.onDidCreate(written);
    watchers.set(uri.toString(), watcher);
  }

  function closed({ uri }: vscode.TextDocument): void {
    // A change of language also closes a document, which is then opened again.
    setTimeout(() => {
      if (vscode.workspace.textDocuments.some((it) => it.uri.toString() === uri.toString())) return;
      watchers.get(uri.toString())?.dispose();
      watchers.delete(uri.toString());
    });
  }

  let replacing = replaceActiveTab();
  const replace = () => (replacing = replacing.then(replaceActiveTab, replaceActiveTab));
  return [
    new vscode.Disposable(() => void vscode.Disposable.from(changed, ...watchers.values()).dispose()),
    vscode.workspace.registerTextDocumentContentProvider(BYTECODE_SCHEME, {
      onDidChange: changed.event,
      provideTextDocumentContent: textOf,
    }),
    vscode.workspace.onDidCloseTextDocument((it) => it.uri.scheme === BYTECODE_SCHEME && closed(it)),
    // The server starts again when the tool is set, or the workspace is trusted.
    server.onDidStart(() => watchers.forEach((_, uri) => changed.fire(vscode.Uri.parse(uri)))),
    vscode.window.tabGroups.onDidChangeTabs(replace),
    vscode.window.tabGroups.onDidChangeTabGroups(replace),
    // VS Code activates an extension for a binary file only if it has an editor for that file.
    vscode.window.registerCustomEditorProvider("mlir-analyzer.bytecode", {
      openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
      resolveCustomEditor: ({ uri }, panel) => void show(uri, panel.viewColumn).then(() => void panel.dispose()),
    }),
    vscode.commands.registerCommand("mlir-analyzer.openBytecode", async () => {
      const [file] = (await vscode.window.showOpenDialog({ openLabel: "Open as Text" })) ?? [];
      if (file) await show(file);
    }),
  ];
}

async function show(file: vscode.Uri, viewColumn?: vscode.ViewColumn): Promise<void> {
  const opened = await vscode.workspace.openTextDocument(file.with({ scheme: BYTECODE_SCHEME }));
  const document = await vscode.languages.setTextDocumentLanguage(opened, "mlir");
  await vscode.window.showTextDocument(document, { viewColumn, preview: false });
}

/** Bytecode under any other name opens as a binary file, and is known by its first bytes. */
async function replaceActiveTab(): Promise<void> {
  const { activeTab, viewColumn } = vscode.window.tabGroups.activeTabGroup;
  const file = fileIn(activeTab);
  if (!file || !(await isBytecode(file))) return;
  await show(vscode.Uri.file(file), viewColumn);
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  await vscode.window.tabGroups.close(tabs.filter((tab) => fileIn(tab) === file));
}

function fileIn(tab: vscode.Tab | undefined): string | undefined {
  if (!(tab?.input instanceof vscode.TabInputText) || tab.isDirty) return undefined;
  return ["file", "vscode-remote"].includes(tab.input.uri.scheme) ? tab.input.uri.fsPath : undefined;
}

async function isBytecode(file: string): Promise<boolean> {
  const handle = await fs.open(file).catch(() => undefined);
  try {
    const start = await handle?.read(Buffer.alloc(MAGIC.length), 0, MAGIC.length, 0).catch(() => undefined);
    return start?.buffer.equals(MAGIC) ?? false;
  } finally {
    await handle?.close();
  }
}
