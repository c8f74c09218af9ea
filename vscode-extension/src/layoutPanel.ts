/** The panel beside the code that shows the layout under the cursor. */
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { type Picture, picturePage } from "./picturePage";
import { isServed, type Server } from "./server";

const SETTLE_MILLISECONDS = 60;

export function registerLayoutPanel(server: Server, extension: vscode.Uri): vscode.Disposable[] {
  let open: LayoutPanel | undefined;
  const show = async () => {
    const editor = vscode.window.activeTextEditor;
    if (!(await server.running())) return;
    if (open) open.panel.reveal(undefined, true);
    else {
      open = new LayoutPanel(server, vscode.Uri.joinPath(extension, "media"));
      open.panel.onDidDispose(() => (open = undefined));
    }
    open.follow(editor);
  };
  return [
    vscode.commands.registerCommand("mlir-analyzer.showLayout", show),
    new vscode.Disposable(() => void open?.panel.dispose()),
  ];
}

class LayoutPanel {
  readonly panel: vscode.WebviewPanel;
  private readonly stylesheet: string;
  private editor: vscode.TextEditor | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly server: Server,
    media: vscode.Uri,
  ) {
    this.panel = vscode.window.createWebviewPanel(
      "mlir-analyzer.layout",
      "Layout",
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: false, localResourceRoots: [] },
    );
    this.stylesheet = readFileSync(vscode.Uri.joinPath(media, "picture.css").fsPath, "utf8");
    this.draw(null);
    const listeners = vscode.Disposable.from(
      server.onDidStart(() => this.follow(this.editor)),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document === this.editor?.document) this.follow(this.editor);
      }),
    );
    this.panel.onDidDispose(() => {
      listeners.dispose();
      clearTimeout(this.timer);
      this.timer = undefined;
    });
  }

  follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !isServed(editor.document)) return;
    this.editor = editor;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.update(editor), SETTLE_MILLISECONDS);
  }

  private async update({ document, selection }: vscode.TextEditor): Promise<void> {
    const { client } = this.server;
    if (!client || document.isClosed) return;
    const turn = this.timer;
    const place = client.code2ProtocolConverter.asTextDocumentPositionParams(
      document,
      selection.active,
    );
    const picture = await client
      .sendRequest<Picture | null>("mlir-analyzer/layoutPicture", place)
      .catch((error: unknown) => {
        client.error("There is no layout picture.", error, false);
        return null;
      });
    if (turn === this.timer) this.draw(picture);
  }

  private draw(picture: Picture | null): void {
    this.panel.webview.html = picturePage(picture, this.stylesheet);
  }
}
