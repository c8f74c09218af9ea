/** A change shown in a side-by-side diff, from which it can be applied. */
import * as vscode from "vscode";
import { PREVIEW_SCHEME } from "./client";

export interface Change {
  title: string;
  document: vscode.TextDocument;
  version: number;
  edit: vscode.WorkspaceEdit;
}

export async function applyChange({ document, version, edit }: Change): Promise<boolean> {
  const current = !document.isClosed && document.version === version;
  const applied = current && (await vscode.workspace.applyEdit(edit));
  if (!applied) {
    const why = current ? "cannot be edited" : "has changed since the change was worked out";
    void vscode.window.showWarningMessage(`Nothing was applied: the file ${why}.`);
  }
  return applied;
}

export class Previews implements vscode.Disposable {
  private readonly open = new Map<string, { change: Change; text: string }>();
  private count = 0;
  /** The second click of a double click finds its preview here. */
  private readonly taken = new Set<string>();
  private readonly registrations = vscode.Disposable.from(
    vscode.workspace.registerTextDocumentContentProvider(PREVIEW_SCHEME, {
      provideTextDocumentContent: (uri) => this.open.get(uri.toString())?.text,
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      // A change of language also closes a document, while its tab stays.
      if (uri.scheme === PREVIEW_SCHEME && !tabsOf(uri).length) this.open.delete(uri.toString());
    }),
    vscode.commands.registerCommand("mlir-analyzer.applyPreview", (uri?: vscode.Uri) =>
      this.apply(uri ?? previewIn(vscode.window.tabGroups.activeTabGroup.activeTab)),
    ),
  );

  async show(change: Change): Promise<void> {
    const original = change.document.uri;
    const name = original.path.split("/").at(-1) ?? "";
    const uri = vscode.Uri.from({ scheme: PREVIEW_SCHEME, path: `/${++this.count}/${name}` });
    this.open.set(uri.toString(), { change, text: changedText(change) });
    await vscode.commands.executeCommand("vscode.diff", original, uri, `${name} (${change.title})`);
    await vscode.languages.setTextDocumentLanguage(await vscode.workspace.openTextDocument(uri), "mlir");
  }

  dispose(): void {
    this.registrations.dispose();
  }

  private async apply(uri: vscode.Uri | undefined): Promise<void> {
    const key = uri?.toString() ?? "";
    if (this.taken.has(key)) return;
    const change = this.open.get(key)?.change;
    if (!uri || !change) {
      void vscode.window.showInformationMessage("There is no previewed change to apply.");
      return;
    }
    this.taken.add(key);
    if (await applyChange(change)) {
      await vscode.window.showTextDocument(change.document, { preview: false });
      await vscode.window.tabGroups.close(tabsOf(uri));
    } else {
      this.taken.delete(key);
    }
  }
}

function previewIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  return tab?.input instanceof vscode.TabInputTextDiff ? tab.input.modified : undefined;
}

function tabsOf(uri: vscode.Uri): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter((tab) => previewIn(tab)?.toString() === uri.toString());
}

function changedText({ document, edit }: Change): string {
  const text = document.getText();
  const edits = edit.get(document.uri).sort((a, b) => a.range.start.compareTo(b.range.start));
  let changed = "";
  let done = 0;
  for (const { range, newText } of edits) {
    changed += text.slice(done, document.offsetAt(range.start)) + newText;
    done = document.offsetAt(range.end);
  }
  return changed + text.slice(done);
}
