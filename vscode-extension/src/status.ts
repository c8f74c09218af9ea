/** The server's state in the status bar, and the menu behind it. */
import * as vscode from "vscode";

const ICONS = {
  starting: "loading~spin",
  installing: "loading~spin",
  ready: "check",
  "not installed": "cloud-download",
  stopped: "error",
};
const MENU = [
  { label: "$(debug-restart) Restart Server", command: "mlir-analyzer.restart" },
  { label: "$(output) Show Log", command: "mlir-analyzer.showLog" },
  { label: "$(cloud-download) Install Server", command: "mlir-analyzer.install" },
];

export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem("state", vscode.StatusBarAlignment.Left);
  private readonly menu = vscode.commands.registerCommand("mlir-analyzer.showMenu", showMenu);

  constructor() {
    this.item.name = "MLIR Analyzer";
    this.item.show();
  }

  set(state: keyof typeof ICONS, detail = ""): void {
    const missing = state === "not installed";
    const background = new vscode.ThemeColor(`statusBarItem.${missing ? "warning" : "error"}Background`);
    this.item.text = `$(${ICONS[state]}) mlir-analyzer${state === "ready" ? "" : `: ${state}`}`;
    this.item.tooltip = detail;
    this.item.command = missing ? "mlir-analyzer.install" : "mlir-analyzer.showMenu";
    this.item.backgroundColor = missing || state === "stopped" ? background : undefined;
  }

  dispose(): void {
    this.item.dispose();
    this.menu.dispose();
  }
}

async function showMenu(): Promise<void> {
  const choice = await vscode.window.showQuickPick(MENU, { title: "MLIR Analyzer" });
  if (choice) await vscode.commands.executeCommand(choice.command);
}
