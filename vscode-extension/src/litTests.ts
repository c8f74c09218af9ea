/** Lit tests in the Test Explorer. The server finds their sections, and runs them when asked. */
import * as path from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { toolPath } from "./client";
import type { Server } from "./server";

const FILES = "**/*.mlir";
const TYPING_MILLISECONDS = 700;

interface Listed {
  uri: string;
  sections: { name: string; line: number }[];
}

interface Failure {
  line: number;
  message: string;
  output: string;
}

interface Result {
  status: "passed" | "failed" | "skipped";
  log: string;
  failures: Failure[];
}

export class LitTests implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController("mlir-analyzer", "MLIR lit tests");
  private readonly files = new Map<string, vscode.TestItem>();
  private readonly changed = new Map<string, vscode.Uri>();
  private readonly disposables: { dispose(): unknown }[];
  private timer: NodeJS.Timeout | undefined;
  /** Whether the Test Explorer has been opened. Until then, only open files are listed. */
  private listsAll = false;

  constructor(private readonly server: Server) {
    const { controller } = this;
    controller.resolveHandler = controller.refreshHandler = () => {
      this.listsAll = true;
      return this.listAll();
    };
    controller.createRunProfile("Run", vscode.TestRunProfileKind.Run, (request, token) => this.run(request, token));
    const watcher = vscode.workspace.createFileSystemWatcher(FILES);
    const onDisk = (uri: vscode.Uri) => this.listsAll && this.listSoon(uri);
    const inEditor = (document: vscode.TextDocument) => isCandidate(document) && this.listSoon(document.uri);
    this.disposables = [
      controller,
      watcher,
      ...[watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete].map((event) => event(onDisk)),
      vscode.workspace.onDidOpenTextDocument(inEditor),
      vscode.workspace.onDidChangeTextDocument(({ document }) => inEditor(document)),
      server.onDidStart(() => this.listAll()),
    ];
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const each of this.disposables) each.dispose();
  }

  private async listAll(): Promise<void> {
    const open = vscode.workspace.textDocuments.filter(isCandidate).map((it) => it.uri);
    const known = [...this.files.keys()].map((it) => vscode.Uri.parse(it));
    await this.list([...open, ...known, ...(this.listsAll ? await vscode.workspace.findFiles(FILES) : [])]);
  }

  private listSoon(uri: vscode.Uri): void {
    this.changed.set(uri.toString(), uri);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      void this.list([...this.changed.values()]);
      this.changed.clear();
    }, TYPING_MILLISECONDS);
  }

  private async list(candidates: vscode.Uri[]): Promise<void> {
    const uris = [...new Set(candidates.map((it) => it.toString()))];
    // A server that has stopped is asked again when it starts.
    const listed = await this.server.client?.sendRequest<Listed[]>("mlir-analyzer/tests", { uris }).catch(() => null);
    if (!listed) return;
    const tests = new Map(listed.map((it) => [it.uri, it]));
    for (const uri of uris) {
      const test = tests.get(uri);
      if (test) this.show(test);
      else this.remove(this.files.get(uri));
    }
  }

  private show({ uri, sections }: Listed): void {
    const file = this.files.get(uri) ?? this.add(vscode.Uri.parse(uri));
    const items = sections.map(({ name, line }, index) => {
      const item = this.controller.createTestItem(`${uri}#${index}`, name, file.uri);
      // The first line has the button for the whole file.
      item.range = new vscode.Range(line || 1, 0, line || 1, 0);
      item.sortText = String(index).padStart(6, "0");
      return item;
    });
    file.children.replace(items);
  }

  /** Puts a file under an item for each of its folders. */
  private add(uri: vscode.Uri): vscode.TestItem {
    const root = vscode.workspace.getWorkspaceFolder(uri);
    const folders = root ? vscode.workspace.asRelativePath(uri).split("/").slice(0, -1) : [];
    let items = this.controller.items;
    for (const name of folders) {
      const folder = items.get(name) ?? this.controller.createTestItem(name, name);
      items.add(folder);
      items = folder.children;
    }
    const file = this.controller.createTestItem(uri.toString(), path.basename(uri.fsPath), uri);
    file.range = new vscode.Range(0, 0, 0, 0);
    items.add(file);
    this.files.set(file.id, file);
    return file;
  }

  private remove(item: vscode.TestItem | undefined): void {
    if (!item) return;
    const { parent } = item;
    this.files.delete(item.id);
    (parent?.children ?? this.controller.items).delete(item.id);
    if (!parent?.children.size) this.remove(parent);
  }

  /** The files and sections to run for some items, which may be folders. */
  private runnable(items: readonly vscode.TestItem[], excluded: readonly vscode.TestItem[]): vscode.TestItem[] {
    return items.flatMap((item) => {
      if (excluded.includes(item)) return [];
      const children = listOf(item.children);
      const isWhole = item.uri && !children.some((it) => excluded.includes(it));
      return isWhole ? [item] : this.runnable(children, excluded);
    });
  }

  private async run(request: vscode.TestRunRequest, token: vscode.CancellationToken): Promise<void> {
    if (!vscode.workspace.isTrusted) {
      void vscode.window.showInformationMessage("Tests run only in a trusted workspace.");
      return;
    }
    const client = await this.server.running();
    if (!client) return;
    const run = this.controller.createTestRun(request);
    const items = this.runnable(request.include ?? listOf(this.controller.items), request.exclude ?? []);
    for (const item of items) run.enqueued(item);
    for (const item of items) {
      if (token.isCancellationRequested) break;
      run.started(item);
      await this.runOne(client, run, item, token).catch((error: unknown) => {
        if (token.isCancellationRequested) return;
        run.errored(item, new vscode.TestMessage(error instanceof Error ? error.message : String(error)));
      });
    }
    run.end();
  }

  private async runOne(
    client: LanguageClient,
    run: vscode.TestRun,
    item: vscode.TestItem,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const file = this.files.has(item.id) ? item : (item.parent ?? item);
    const sections = listOf(file.children);
    const section = item === file ? undefined : Number(item.id.slice(file.id.length + 1));
    const tools = { lit: toolPath("litPath"), fileCheck: toolPath("fileCheckPath") };
    const params = { uri: file.id, section, ...tools };
    const { status, log, failures } = await client.sendRequest<Result>("mlir-analyzer/runTest", params, token);
    run.appendOutput(`${file.label}\n${log}`.replace(/\r?\n/g, "\r\n"), undefined, item);

    // Lit knows only whole files. Once one fails, a section with no failure may not have been reached.
    const ranAll = item === file || !!tools.lit;
    const ownerOf = ({ line }: Failure) =>
      ranAll ? (sections.filter((it) => (it.range?.start.line ?? 0) <= line).at(-1) ?? file) : item;
    for (const each of ranAll ? [...sections, file] : [item]) {
      const own = failures.filter((it) => ownerOf(it) === each).map((it) => messageOf(it, vscode.Uri.parse(file.id)));
      if (own.length || (each === file && status === "failed")) run.failed(each, own);
      else if (status === "passed") run.passed(each);
      else run.skipped(each);
    }
  }
}

function isCandidate(document: vscode.TextDocument): boolean {
  return document.languageId === "mlir" && document.uri.scheme === "file";
}

function listOf(items: vscode.TestItemCollection): vscode.TestItem[] {
  return [...items].map(([, item]) => item);
}

function messageOf({ line, message, output }: Failure, uri: vscode.Uri): vscode.TestMessage {
  const shown = new vscode.TestMessage(`${message}\n\n${output}`);
  shown.location = new vscode.Location(uri, new vscode.Position(line, 0));
  return shown;
}
