import * as vscode from "vscode";
import { registerApplyPass } from "./applyPass";
import { registerBytecode } from "./bytecode";
import { registerDumps } from "./dumps";
import { registerImportDialects } from "./importDialects";
import { registerLayoutPanel } from "./layoutPanel";
import { LitTests } from "./litTests";
import { registerLowerings } from "./lowerings";
import { registerPipelines } from "./pipelines";
import { Previews } from "./previews";
import { Server } from "./server";

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  server = new Server(context);
  const previews = new Previews();
  context.subscriptions.push(
    previews,
    new LitTests(server),
    ...registerLowerings(server, previews, context.extension),
    ...registerDumps(server),
    ...registerBytecode(server),
    ...registerImportDialects(server),
    registerPipelines(server, previews),
    registerApplyPass(server, previews, context.workspaceState),
    ...registerLayoutPanel(server, context.extensionUri),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
