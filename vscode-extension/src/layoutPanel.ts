/** The panel beside the code that shows the layout under the cursor. */
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { isServed } from "./client";
import { type Picture, picturePage } from "./picturePage";
import type { Server } from "./server";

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
  /** Where the last picture came from. It is drawn again while the cursor is on nothing. */
  private anchor: { document: vscode.TextDocument; offset: number } | undefined;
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
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (document === this.anchor?.document) {
          this.anchor.offset = contentChanges.reduce(moved, this.anchor.offset);
        }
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
    const turn = this.timer;
    const offsets = [document.offsetAt(selection.active)];
    if (document === this.anchor?.document) offsets.push(this.anchor.offset);
    for (const offset of offsets) {
      const picture = await this.pictureAt(document, offset);
      if (turn !== this.timer) return;
      if (picture) {
        this.anchor = { document, offset };
        this.draw(picture);
        return;
      }
    }
    this.draw(null);
  }

  private async pictureAt(document: vscode.TextDocument, offset: number): Promise<Picture | null> {
    const { client } = this.server;
    if (!client || document.isClosed) return null;
    const position = document.positionAt(offset);
    const place = client.code2ProtocolConverter.asTextDocumentPositionParams(document, position);
    return client
      .sendRequest<Picture | null>("mlir-analyzer/layoutPicture", place)
      .catch((error: unknown) => {
        client.error("There is no layout picture.", error, false);
        return null;
      });
  }

  private draw(picture: Picture | null): void {
    this.panel.webview.html = picturePage(picture, this.stylesheet);
  }
}

function moved(offset: number, change: vscode.TextDocumentContentChangeEvent): number {
  const { rangeOffset, rangeLength, text } = change;
  if (offset < rangeOffset + rangeLength) return Math.min(offset, rangeOffset);
  return offset + text.length - rangeLength;
}
