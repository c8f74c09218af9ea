/** The connection to one server process. */
import * as vscode from "vscode";
import { CloseAction, ErrorAction, type InitializeParams, LanguageClient } from "vscode-languageclient/node";
import { type OpsLeft, showOpsLeft } from "./opsLeft";
import type { Fit } from "./releases";

export const PREVIEW_SCHEME = "mlir-analyzer-preview";
export const BYTECODE_SCHEME = "mlir-analyzer-bytecode";
const DOCUMENTS = ["file", "untitled", BYTECODE_SCHEME].map((scheme) => ({ scheme, language: "mlir" }));
const START_SECONDS = 60;

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(DOCUMENTS, document) > 0;
}

/** One of the project's tools. Nothing is run in a workspace that is not trusted. */
export function toolPath(name: "optPath" | "litPath" | "fileCheckPath"): string {
  const setting = vscode.workspace.getConfiguration("mlir-analyzer").get(name, "");
  // The server starts a relative path at the workspace's first folder.
  return vscode.workspace.isTrusted ? setting.replace(/^\$\{workspaceFolder\}/, ".") : "";
}

/** A failed start is reported once, by the caller, where the library would show several errors. */
class Client extends LanguageClient {
  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    const wanted = { opsLeft: true, optStatus: true, releases: true, showPassDiff: true };
    params.capabilities.experimental = { "mlir-analyzer": wanted };
  }

  override error(message: string, data?: unknown, notify?: boolean | "force"): void {
    super.error(message, data, this.isRunning() && notify);
  }
}

export interface Listener {
  /** The process has ended by itself, after a successful start. */
  exited: () => void;
  /** `problem` is empty if the opt tool can be run. */
  optChecked: (problem: string) => void;
  fitted: (fit: Fit) => void;
}

export async function connect(
  program: string,
  safeFolder: string,
  log: vscode.OutputChannel,
  listener: Listener,
): Promise<LanguageClient> {
  let ready = false;
  let timer: NodeJS.Timeout | undefined;
  const options = vscode.workspace.isTrusted ? {} : { cwd: safeFolder };
  const client = new Client(
    "mlir-analyzer",
    "MLIR Analyzer",
    { command: program, args: ["serve"], options },
    {
      // A preview gets colours and hover, but its findings would repeat those of its file.
      documentSelector: [...DOCUMENTS, { scheme: PREVIEW_SCHEME, language: "mlir" }],
      middleware: {
        handleDiagnostics: (uri, found, next) => next(uri, uri.scheme === PREVIEW_SCHEME ? [] : found),
      },
      outputChannel: log,
      initializationOptions: { opt: toolPath("optPath") },
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          // The library lets go of its commands only after this returns.
          if (ready) setTimeout(listener.exited);
          giveUp();
          return { action: CloseAction.DoNotRestart, handled: true };
        },
      },
    },
  );
  client.onNotification("mlir-analyzer/opsLeft", (left: OpsLeft) => void showOpsLeft(left));
  client.onNotification("mlir-analyzer/optStatus", ({ problem }: { problem: string }) => listener.optChecked(problem));
  client.onNotification("mlir-analyzer/releases", listener.fitted);
  let giveUp: () => void;
  ready = await new Promise<boolean>((resolve) => {
    giveUp = () => resolve(false);
    timer = setTimeout(giveUp, START_SECONDS * 1000);
    client.start().then(() => resolve(true), giveUp);
  });
  clearTimeout(timer);
  if (ready) return client;
  // This ends the process, and then objects that it never started.
  await client.stop().catch(() => undefined);
  throw new Error(`${program} exited or gave no answer`);
}
