/** The releases of MLIR that the active file fits, in the status bar. */
import * as vscode from "vscode";

export interface Fit {
  uri: string;
  releases: string[];
  pinned: boolean;
}

const HOW_TO_PIN = 'Set `mlir-version = "23"` in mlir-analyzer.toml to check against one release.';

export class ReleaseStatus implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("releases", vscode.StatusBarAlignment.Right, 100);
  private readonly fits = new Map<string, Fit>();
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => this.draw()),
    vscode.workspace.onDidCloseTextDocument((document) => this.fits.delete(document.uri.toString())),
  );

  constructor() {
    this.item.name = "MLIR Analyzer: releases";
  }

  set(fit: Fit): void {
    this.fits.set(fit.uri, fit);
    this.draw();
  }

  private draw(): void {
    const fit = this.fits.get(vscode.window.activeTextEditor?.document.uri.toString() ?? "");
    if (!fit) {
      this.item.hide();
      return;
    }
    const names = fit.releases.join(", ");
    let about = `This file fits these releases. ${HOW_TO_PIN}`;
    if (fit.pinned) about = "`mlir-version` in the configuration pins this release.";
    if (!names) about = `No one release accepts every op of this file. ${HOW_TO_PIN}`;
    this.item.text = names ? `${fit.pinned ? "$(pin) " : ""}MLIR ${names}` : "$(warning) MLIR: mixed releases";
    this.item.tooltip = new vscode.MarkdownString(about);
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
    this.listeners.dispose();
  }
}
