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
  private readonly opt = vscode.window.createStatusBarItem("opt", vscode.StatusBarAlignment.Left);
  private server: { state: keyof typeof ICONS; detail: string } = { state: "starting", detail: "" };
  private building = false;

  constructor() {
    this.item.name = "MLIR Analyzer";
    this.item.show();
    this.opt.name = "MLIR Analyzer: opt tool";
    this.opt.text = "$(warning) optPath: cannot run";
    this.opt.backgroundColor = new vscode.ThemeColor("statusBarItem.warningBackground");
    const settings = "workbench.action.openSettings";
    this.opt.command = { title: "Open Settings", command: settings, arguments: ["mlir-analyzer.optPath"] };
  }

  set(state: keyof typeof ICONS, detail = ""): void {
    this.server = { state, detail };
    this.draw();
  }

  get installing(): boolean {
    return this.building;
  }

  /** While this is set it hides the server's state, which a failed install leaves as it was. */
  set installing(installing: boolean) {
    this.building = installing;
    this.draw();
  }

  /** Why the opt tool cannot be run. It is shown until it is set to "". */
  set optProblem(problem: string) {
    this.opt.tooltip = problem;
    if (problem) this.opt.show();
    else this.opt.hide();
  }

  private draw(): void {
    const state = this.building ? "installing" : this.server.state;
    const missing = state === "not installed";
    const background = new vscode.ThemeColor(`statusBarItem.${missing ? "warning" : "error"}Background`);
    this.item.text = `$(${ICONS[state]}) mlir-analyzer${state === "ready" ? "" : `: ${state}`}`;
    this.item.tooltip = this.building ? "" : this.server.detail;
    this.item.command = missing ? "mlir-analyzer.install" : "mlir-analyzer.showMenu";
    this.item.backgroundColor = missing || state === "stopped" ? background : undefined;
  }

  dispose(): void {
    this.item.dispose();
    this.opt.dispose();
    this.menu.dispose();
  }
}

async function showMenu(): Promise<void> {
  const choice = await vscode.window.showQuickPick(MENU, { title: "MLIR Analyzer" });
  if (choice) await vscode.commands.executeCommand(choice.command);
}
