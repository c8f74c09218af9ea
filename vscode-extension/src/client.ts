/** The connection to one server process. */
import * as vscode from "vscode";
import { CloseAction, ErrorAction, LanguageClient } from "vscode-languageclient/node";

const DOCUMENTS = ["file", "untitled"].map((scheme) => ({ scheme, language: "mlir" }));
const START_SECONDS = 60;

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(DOCUMENTS, document) > 0;
}

/** A failed start is reported once, by the caller, where the library would show several errors. */
class Client extends LanguageClient {
  override error(message: string, data?: unknown, notify?: boolean | "force"): void {
    super.error(message, data, this.isRunning() && notify);
  }
}

/** `onExit` is called if the process ends by itself after a successful start. */
export async function connect(
  program: string,
  safeFolder: string,
  log: vscode.OutputChannel,
  onExit: () => void,
): Promise<LanguageClient> {
  let ready = false;
  let timer: NodeJS.Timeout | undefined;
  const options = vscode.workspace.isTrusted ? {} : { cwd: safeFolder };
  const client = new Client(
    "mlir-analyzer",
    "MLIR Analyzer",
    { command: program, args: ["serve"], options },
    {
      documentSelector: DOCUMENTS,
      outputChannel: log,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => {
          // The library lets go of its commands only after this returns.
          if (ready) setTimeout(onExit);
          giveUp();
          return { action: CloseAction.DoNotRestart, handled: true };
        },
      },
    },
  );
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
