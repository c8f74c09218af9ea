/** The server's life: finding, installing, starting and restarting it, and saying what went wrong. */
import * as path from "node:path";
import * as vscode from "vscode";
import { type LanguageClient, State } from "vscode-languageclient/node";
import { connect } from "./client";
import { buildServer, runner, swapIn } from "./install";
import { findServer, type Workspace } from "./locate";
import { inert } from "./messages";
import { ReleaseStatus } from "./releases";
import { Status } from "./status";

const AUTOMATIC_RESTARTS = 3;
const REMEDIES = {
  Install: ["mlir-analyzer.install"],
  Restart: ["mlir-analyzer.restart"],
  "Show Log": ["mlir-analyzer.showLog"],
  "Open Settings": ["workbench.action.openSettings", "mlir-analyzer.serverPath"],
} as const;

export class Server {
  private readonly log = vscode.window.createOutputChannel("MLIR Analyzer");
  private readonly status = new Status();
  private readonly releases = new ReleaseStatus();
  private readonly started = new vscode.EventEmitter<void>();
  readonly onDidStart = this.started.event;
  /** The path of the program that was last started. */
  program: string | undefined;
  private current: LanguageClient | undefined;
  private queue = Promise.resolve();
  private crashes = 0;

  constructor(private readonly context: vscode.ExtensionContext) {
    const restart = () => this.restart();
    context.subscriptions.push(
      this.log,
      this.status,
      this.releases,
      this.started,
      vscode.commands.registerCommand("mlir-analyzer.restart", restart),
      vscode.commands.registerCommand("mlir-analyzer.install", () => this.install()),
      vscode.commands.registerCommand("mlir-analyzer.showLog", () => this.log.show()),
      vscode.workspace.onDidGrantWorkspaceTrust(restart),
      vscode.workspace.onDidChangeConfiguration(async (change) => {
        const programs = ["mlir-analyzer.serverPath", "mlir-analyzer.optPath"];
        if (programs.some((setting) => change.affectsConfiguration(setting))) await restart();
      }),
    );
  }

  /** The client, if the server is running now. */
  get client(): LanguageClient | undefined {
    return this.current?.state === State.Running ? this.current : undefined;
  }

  /** For commands: waits for a start that is under way, and tells the user if there is no server. */
  async running(): Promise<LanguageClient | undefined> {
    await this.queue;
    if (!this.client) void offer("The mlir-analyzer server is not running.", "Restart", "Show Log");
    return this.client;
  }

  restart(): Promise<void> {
    this.crashes = 0;
    return this.inTurn("start", () => this.start());
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.current = undefined;
    await client?.dispose().catch((error: unknown) => this.log.appendLine(String(error)));
  }

  /** Starts and installs take turns, so that there are never two servers. */
  private inTurn(verb: string, step: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(() => this.stop())
      .then(step)
      .catch((error: unknown) => this.fail(`could not ${verb}: ${reasonOf(error)}`));
    return this.queue;
  }

  private async start(): Promise<void> {
    this.status.set("starting");
    this.status.optProblem = "";
    const setting = vscode.workspace.getConfiguration("mlir-analyzer").get("serverPath", "");
    const found = findServer(setting, workspace(), this.privateEnvironment);
    if (!found) {
      this.status.set("not installed", "Click to install the server that comes with the extension");
      const message = "The mlir-analyzer server was not found. Install it in a private environment?";
      void offer(message, "Install", "Open Settings");
      return;
    }
    const description = `${found.program}, from ${found.origin}`;
    this.program = found.program;
    this.log.appendLine(`Starting ${description}`);
    const client: LanguageClient = await connect(found.program, this.context.extensionPath, this.log, {
      exited: () => {
        if (client === this.current) this.crashed();
      },
      optChecked: (problem) => (this.status.optProblem = problem),
      fitted: (fit) => this.releases.set(fit),
    });
    this.current = client;
    this.status.set("ready", `${client.initializeResult?.serverInfo?.version ?? ""} ${description}`);
    this.started.fire();
  }

  private crashed(): void {
    this.current = undefined;
    this.log.appendLine("The server exited unexpectedly.");
    if (this.crashes++ < AUTOMATIC_RESTARTS) void this.inTurn("start", () => this.start());
    else this.fail(`exited ${this.crashes} times, and was not started again`);
  }

  /** A server that is running goes on until the new one is complete. */
  private async install(): Promise<void> {
    if (this.status.installing) return;
    this.status.installing = true;
    const location = vscode.ProgressLocation.Notification;
    const progress = { location, title: "Installing mlir-analyzer", cancellable: true };
    const abort = new AbortController();
    try {
      const built = await vscode.window.withProgress(progress, (_, cancellation) => {
        cancellation.onCancellationRequested(() => abort.abort());
        const run = runner((text) => this.log.append(text), abort.signal);
        const shipped = this.context.asAbsolutePath("shipped");
        return buildServer(shipped, this.privateEnvironment, workspace(), run);
      });
      await this.inTurn("be installed", () => swapIn(built, this.privateEnvironment).then(() => this.start()));
    } catch (error) {
      const message = `The mlir-analyzer server could not be installed: ${reasonOf(error)}.`;
      this.log.appendLine(message);
      if (!abort.signal.aborted) void offer(message, "Show Log", "Install");
    } finally {
      this.status.installing = false;
    }
  }

  /** One for each version, so that an updated extension never runs the last one's server. */
  private get privateEnvironment(): string {
    const { version } = this.context.extension.packageJSON as { version: string };
    return path.join(this.context.globalStorageUri.fsPath, `server-${version}`);
  }

  private fail(what: string): void {
    const message = `The mlir-analyzer server ${what}.`;
    this.log.appendLine(message);
    this.status.set("stopped", message);
    void offer(message, "Show Log", "Open Settings", "Restart");
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function workspace(): Workspace {
  const folders = vscode.workspace.workspaceFolders?.map((it) => it.uri.fsPath) ?? [];
  return { folders, trusted: vscode.workspace.isTrusted, env: process.env };
}

async function offer(message: string, ...remedies: (keyof typeof REMEDIES)[]): Promise<void> {
  const choice = await vscode.window.showWarningMessage(inert(message), ...remedies);
  if (!choice) return;
  const [command, ...args] = REMEDIES[choice];
  await vscode.commands.executeCommand(command, ...args);
}
