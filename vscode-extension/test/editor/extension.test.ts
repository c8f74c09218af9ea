/** One user's session, from a fresh install. Each step starts where the last one ended. */
import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { program, scratch, write } from "../scratch";
import { eventually, launch, type Workbench } from "./workbench";

const KERNEL = fs.readFileSync("test/editor/kernel.mlir", "utf8");
const SHOP = `include "mlir/IR/OpBase.td"
def Shop : Dialect { let name = "shop"; }
def Shop_OpenOp : Op<Shop, "open">;
`;
const ORDER = "shop.close\n";
const STATUS = ".statusbar-item";
const TOAST = ".notification-toast";
const BUTTON = `${TOAST} .monaco-button`;
const READY = /^\s*mlir-analyzer\s*$/;

const FOLDABLE = ["twice", "again"]
  .map(
    (name) => `func.func @${name}() -> i32 {
  %two = arith.constant 2 : i32
  // Known before the program runs.
  %sum = arith.addi %two, %two : i32
  return %sum : i32
}
`,
  )
  .join("\n");

interface Session {
  code: Workbench;
  folder: string;
  /** Saves the kernel until its text passes a check. */
  saved: (check: (text: string) => void) => Promise<void>;
}

const STEPS: Record<string, (session: Session) => Promise<void>> = {
  async "one click installs the shipped server"({ code }) {
    await code.see(STATUS, "Restricted Mode");
    await code.see(STATUS, "mlir-analyzer: not installed");
    await code.click(BUTTON, "Install");
    const outcome = await code.see(STATUS, /^\s*mlir-analyzer(: stopped)?\s*$/);
    assert.match((await outcome.getAttribute("aria-label")) ?? "", /from the private environment/);
  },

  async "cancelling another install leaves the server in place"({ code, folder }) {
    await code.command("MLIR Analyzer: Install Server");
    await code.see(STATUS, "mlir-analyzer: installing");
    const storage = path.join(folder, "../user-data-dir/User/globalStorage");
    const builds = () => fs.readdirSync(storage).flatMap((it) => {
      const entry = path.join(storage, it);
      return fs.statSync(entry).isDirectory() ? fs.readdirSync(entry).filter((name) => name.startsWith("build-")) : [];
    });
    await eventually(() => assert.equal(builds().length, 2));
    await code.click(BUTTON, "Cancel");
    await code.see(STATUS, READY);
    assert.equal(builds().length, 1);
  },

  async "a slip gets a squiggle"({ code }) {
    await code.goTo(KERNEL, ", %desc[16");
    await code.press("Backspace");
    await code.see(".squiggly-error");
    await code.press("F8");
    await code.see(".marker-widget", "undefined-value");
    await code.screenshot("squiggle");
    await code.press("Escape");
  },

  async "completion mends it"({ code, saved }) {
    await code.goTo(KERNEL.replace("%tile,", "%til,"), ", %desc[16");
    await code.press("Control+Space");
    await code.see(".suggest-widget .monaco-list-row.focused", "%tile");
    await code.screenshot("completion");
    await code.press("Enter");
    await code.gone(".squiggly-error");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "hover explains an op and a descriptor"({ code }) {
    for (const [marker, fact] of [["load_nd", "xegpu.load_nd"], ["panel[", "subgroup"]] as const) {
      await code.goTo(KERNEL, marker);
      await code.press("Control+k", "Control+i");
      await code.see(".monaco-hover", fact);
      await code.screenshot(`hover-${marker.slice(0, 4)}`);
      await code.press("Escape");
    }
  },

  async "rename changes every use"({ code, saved }) {
    await code.goTo(KERNEL, "desc[0");
    await code.press("F2");
    await (await code.see(".rename-box input")).fill("%source");
    await code.press("Enter");
    await saved((text) => assert.equal(text, KERNEL.replaceAll("%desc", "%source")));
    await code.press("Control+z");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "a preview changes nothing until it is applied"({ code, saved }) {
    await code.goTo(KERNEL, "@copy");
    await code.command("MLIR Analyzer: Preview unroll");
    await code.choose("unroll: function @copy");
    await code.see(".monaco-diff-editor.side-by-side .modified .line-insert");
    await code.see(".monaco-diff-editor .modified .view-line", "vector<8x16xf16>");
    assert.equal(await code.page.locator(".tab.dirty").count(), 0);
    await code.screenshot("preview");
    await (await code.see('.editor-actions [aria-label^="Apply the Previewed"]')).dblclick();
    await code.gone(".monaco-diff-editor");
    await saved(isUnrolled);
    assert.equal(await code.page.locator(TOAST, { hasText: /Nothing was applied|no previewed/ }).count(), 0);
    await code.press("Control+z");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "applying a lowering is one undo step"({ code, saved }) {
    await code.goTo(KERNEL, "load_nd");
    await code.command("MLIR Analyzer: Apply unroll");
    await code.choose("unroll: function @copy");
    await saved(isUnrolled);
    await code.press("Control+z");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "the key binding in the docs asks no question"({ code, saved }) {
    await code.press("Control+Alt+l");
    await saved(isUnrolled);
    await code.press("Control+z");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "a refusal leads with its reason, and lists the ops"({ code, saved }) {
    await code.goTo(KERNEL, "prefetch_nd");
    await code.command("MLIR Analyzer: Apply unroll");
    await code.choose(/^unroll: the whole file/);
    await code.see(`${TOAST} .notification-list-item-message`, /^\s*It works on a layout with sg_layout/);
    await code.windowShot("refusal");
    await code.click(BUTTON, "List the 2 Ops Left");
    await code.see(".quick-input-list .monaco-list-row", "xegpu.create_nd_tdesc");
    await code.windowShot("ops-left");
    await code.choose("xegpu.prefetch_nd");
    // The cursor was on this line already, so only the selection shows that the jump is over.
    await code.see(STATUS, /Ln 18, .*selected/);
    await code.see(".editor-instance .monaco-editor.focused");
    await code.press("Control+z");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "a snippet's type slot has suggestions"({ code, saved }) {
    await code.goTo(KERNEL, "// Move the upper");
    await code.press("Control+Shift+Enter");
    await code.page.keyboard.type("arith.addf");
    await code.see(".suggest-widget .monaco-list-row.focused", "arith.addf");
    await code.press("Enter", "Tab", "Tab", "Control+Space");
    await code.see(".suggest-widget .monaco-list-row", "index");
    await code.windowShot("type-slot");
    await code.press("Escape");
    await code.command("File: Revert File");
    await saved((text) => assert.equal(text, KERNEL));
  },

  async "the layout picture follows the cursor and edits"({ code }) {
    const picture = code.page.frameLocator("iframe.webview").frameLocator("#active-frame");
    await code.goTo(KERNEL, "shared = !");
    await code.command("MLIR Analyzer: Show Layout");
    await picture.getByTitle("[32–63, 0–31]: subgroup 4").waitFor();
    await picture.getByTitle("[1, 0]: lane 8", { exact: true }).waitFor();
    await code.screenshot("layout");

    await code.goTo(KERNEL, "4], sg_data");
    await code.press("Delete", "8");
    await picture.getByTitle("[32–63, 0–31]: subgroup 8").waitFor();

    await code.goTo(KERNEL, "staged");
    await picture.getByTitle("[0–7, 8–15]: from offset 256").waitFor();
    await code.screenshot("memory");
  },

  async "the workspace's program runs only once it is trusted"({ code, folder }) {
    assert.ok(!fs.existsSync(path.join(folder, "ran")));
    await code.click(STATUS, "Restricted Mode");
    await code.click(".workspace-trust-editor .monaco-button", /^Trust/);
    await code.see(TOAST, /could not start: .*tools.server exited/);
    await code.see(STATUS, "mlir-analyzer: stopped");
    assert.match(fs.readFileSync(path.join(folder, "ran"), "utf8"), /tools.server\n$/);
    await code.click('.monaco-modal-editor-block [aria-label^="Close Modal"]');
  },

  async "the status bar restarts the server"({ code, folder }) {
    const installed = "../user-data-dir/User/globalStorage/*/server-*/bin/mlir-analyzer";
    program(path.join(folder, "tools/server"), `echo $$ > pid; exec ${installed} "$@"`);
    await code.click(STATUS, "mlir-analyzer: stopped");
    await code.choose("Restart Server");
    const status = await code.see(STATUS, READY);
    assert.match((await status.getAttribute("aria-label")) ?? "", /from the serverPath setting/);
  },

  async "a server that dies is started again"({ code, folder }) {
    const pid = () => Number(fs.readFileSync(path.join(folder, "pid"), "utf8"));
    const first = await eventually(pid);
    assert.ok(first > 0);
    process.kill(first, "SIGKILL");
    await eventually(() => assert.notEqual(pid(), first));
    await code.see(STATUS, READY);
  },

  async "a typed pipeline is previewed once its command is confirmed"({ code, folder }) {
    const file = path.join(folder, ".vscode/settings.json");
    const settings = JSON.parse(fs.readFileSync(file, "utf8")) as object;
    const pid = () => fs.readFileSync(path.join(folder, "pid"), "utf8");
    const first = pid();
    write(file, JSON.stringify({ ...settings, "mlir-analyzer.optPath": "mlir-opt-22" }));
    await eventually(() => assert.notEqual(pid(), first));
    await code.command("MLIR Analyzer: Preview Pass Pipeline");
    await code.see(".quick-input-message", "The passes to run");
    await (await code.see(".quick-input-box input")).fill("strip-debuginfo, symbol-privatize");
    await code.press("Enter");
    await code.see(".monaco-dialog-box", /mlir-opt-22 .* --strip-debuginfo --symbol-privatize/);
    await code.click(".monaco-dialog-box .monaco-button", "Run");
    await code.see(".monaco-diff-editor .modified .view-line", "private");
  },

  async "a pass is picked by its description, previewed, applied and undone"({ code, folder }) {
    const file = write(path.join(folder, "fold.mlir"), FOLDABLE);
    const holds = (text: string) =>
      eventually(async () => {
        await code.press("Control+s");
        assert.equal(fs.readFileSync(file, "utf8"), text);
      });
    await code.click(".explorer-item", "fold.mlir");
    await code.see(".view-line", "@twice");
    await code.goTo(FOLDABLE, "%sum");
    await code.command("MLIR Analyzer: Apply Pass");
    await (await code.see('.quick-input-box input[placeholder^="A pass"]')).fill("Canonicalize operations");
    await code.choose(/^canonicalize/);
    await code.choose("This function");
    await code.see(".monaco-diff-editor .modified .view-line", /constant.4/);
    await code.windowShot("pass");
    await code.click('.editor-actions [aria-label^="Apply the Previewed"]');
    await code.gone(".tab", "(--canonicalize)");
    const folded = FOLDABLE.replace("  %two = arith.constant 2 : i32\n", "");
    await holds(folded.replace("arith.addi %two, %two", "arith.constant 4"));
    await code.press("Control+z");
    await holds(FOLDABLE);

    await code.command("MLIR Analyzer: Apply Pass");
    await code.see('.quick-input-list .monaco-list-row[data-index="0"]', /^canonicalize.*recently used/);
    await code.windowShot("passes");
    await (await code.see(".quick-input-box input")).fill("cse, inline{wrong=1}");
    await code.choose("as typed");
    await code.choose("The whole file");
    await code.see(".notification-toast", /no such option wrong/);
    await code.command("View: Revert and Close Editor");
  },

  async "the hint on an unknown dialect offers to import it"({ code, folder }) {
    write(path.join(folder, "Shop.td"), SHOP);
    await code.click(".explorer-item", "order.mlir");
    await code.see(".view-line", "shop.close");
    await eventually(async () => {
      await code.goTo(ORDER, "close");
      await code.press("Control+.");
      await code.page.getByText("Import this project's dialects").waitFor({ timeout: 2000 });
    });
    await code.press("Enter");
    await code.see(".monaco-dialog-box", /tools.server init.*llvm-tblgen/s);
    assert.ok(!fs.existsSync(path.join(folder, "mlir-analyzer.toml")));
    await code.click(".monaco-dialog-box .monaco-button", "Import");
    await code.see(".squiggly-error");
  },

  async "a wrong optPath stays in the status bar, and a slow tool shows progress"({ code, folder }) {
    const file = path.join(folder, ".vscode/settings.json");
    const settings = JSON.parse(fs.readFileSync(file, "utf8")) as object;
    write(file, JSON.stringify({ ...settings, "mlir-analyzer.optPath": "tools/slow-opt" }));
    await code.see(STATUS, "optPath: cannot run");
    program(path.join(folder, "tools/slow-opt"), `until [ -e '${folder}/go' ]; do sleep 0.1; done`);
    await code.click(".explorer-item", "kernel.mlir");
    await code.goTo(KERNEL, "Move the");
    await code.press("Space", "Control+s");
    await code.see(STATUS, "Running slow-opt");
    await code.windowShot("opt");
    write(path.join(folder, "go"), "");
    await code.gone(STATUS, "Running slow-opt");
    await code.page.locator(STATUS, { hasText: "optPath: cannot run" }).waitFor({ state: "hidden" });
  },

  async "the status bar shows the releases that the file fits"({ code, folder }) {
    write(path.join(folder, "newer.mlir"), "%tile = x86.amx.tile_zero : !x86.amx.tile<16x16xf32>\n");
    await code.click(".explorer-item", "newer.mlir");
    await code.see(STATUS, "MLIR 23, main");
    await code.windowShot("releases");
  },

  async "a Markdown fence is coloured"({ code }) {
    await code.click(".explorer-item", "notes.md");
    await code.see(".view-line span span", /^\s*arith\.constant\s*$/);
  },
};

function isUnrolled(text: string): void {
  assert.equal(text.match(/xegpu\.load_nd/g)?.length, 4);
  assert.ok(text.includes("// Move the upper half down."));
}

test("the extension in VS Code", async (t) => {
  const root = scratch(t);
  const folder = path.join(root, "kernels");
  const kernel = write(path.join(folder, "kernel.mlir"), KERNEL);
  write(path.join(folder, "order.mlir"), ORDER);
  write(path.join(folder, "notes.md"), "```mlir\n%one = arith.constant 1 : i32\n```\n");
  const settings = { "mlir-analyzer.serverPath": "${workspaceFolder}/tools/server" };
  write(path.join(folder, ".vscode/settings.json"), JSON.stringify(settings));
  for (const name of ["tools/server", ".venv/bin/mlir-analyzer"]) {
    program(path.join(folder, name), `echo ${name} >> '${folder}/ran'; exit 1`);
  }
  const binding = /^\{ "key".*/m.exec(fs.readFileSync("../docs/vscode.md", "utf8"))?.[0] ?? "";
  write(path.join(root, "user-data-dir/User/keybindings.json"), `[${binding}]`);

  const code = await launch(root, "kernel.mlir");
  const saved: Session["saved"] = (check) =>
    eventually(async () => {
      await code.press("Control+s");
      check(fs.readFileSync(kernel, "utf8"));
      assert.equal(await code.page.locator(".tab.dirty").count(), 0);
    });
  try {
    for (const [name, step] of Object.entries(STEPS)) {
      await step({ code, folder, saved }).catch(async (cause: unknown) => {
        await code.page.screenshot({ path: "out/failure.png" });
        throw new Error(`failed: ${name} (see out/failure.png)`, { cause });
      });
      t.diagnostic(name);
    }
  } finally {
    await code.close();
  }
});
