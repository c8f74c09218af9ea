/** Apply Pass…: picks one of the opt tool's passes, and previews it on the function or the file. */
import * as vscode from "vscode";
import { pipelines, preview, registerWithTool } from "./pipelines";
import type { Previews } from "./previews";
import type { Server } from "./server";

const RECENT = "recentPasses";
const MOST_RECENT = 8;

interface Pass {
  name: string;
  description: string;
}

export function registerApplyPass(server: Server, previews: Previews, state: vscode.Memento): vscode.Disposable {
  return registerWithTool("mlir-analyzer.applyPass", server, async (target) => {
    const listed = await target.client.sendRequest<{ passes: Pass[]; function: string | null }>(
      "mlir-analyzer/passes",
      target.place,
    );
    const recent = state.get<string[]>(RECENT, []);
    const typed = await choosePass(listed.passes, recent);
    const pipeline = typed && (await pipelines(target, typed))[0];
    const scope = pipeline && (await chooseScope(listed.function));
    if (!scope) return;
    await state.update(RECENT, [typed, ...recent.filter((it) => it !== typed)].slice(0, MOST_RECENT));
    await preview(target, pipeline.flags, previews, scope);
  });
}

/** Text that has options or several passes is offered as it is typed. */
function choosePass(passes: Pass[], recent: string[]): Promise<string | undefined> {
  const descriptions = new Map(passes.map((pass) => [pass.name, pass.description]));
  const item = (label: string) => ({ label, description: descriptions.get(label) });
  const heading = (label: string) => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const others = [...descriptions.keys()].filter((name) => !recent.includes(name));
  const items = [heading("recently used"), ...recent.map(item), heading("passes"), ...others.map(item)];

  const picker = vscode.window.createQuickPick();
  picker.placeholder = "A pass, or a pipeline such as canonicalize, inline{max-iterations=2}";
  picker.matchOnDescription = true;
  picker.items = items;
  picker.onDidChangeValue((text) => {
    const isPipeline = /[,{(=]/.test(text) && !recent.includes(text);
    picker.items = isPipeline ? [{ label: text, description: "as typed" }, ...items] : items;
  });
  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]?.label);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

async function chooseScope(name: string | null): Promise<"function" | "file" | undefined> {
  if (name === null) return "file";
  const items = [
    { label: "This function", description: `@${name}`, scope: "function" as const },
    { label: "The whole file", scope: "file" as const },
  ];
  return (await vscode.window.showQuickPick(items, { placeHolder: "Where to apply it" }))?.scope;
}
