/** A dump and bytecode that the real compiler wrote, in a session of their own. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { program, scratch, write } from "../scratch";
import { launch } from "./workbench";

const OPT = "mlir-opt-22";
const PROGRAM = `func.func @scale(%x: i32, %y: i32) -> i32 {
  %a = arith.addi %x, %y : i32
  %b = arith.addi %x, %y : i32
  %c = arith.muli %a, %b : i32
  %d = arith.xori %c, %x : i32
  %e = arith.ceildivui %d, %y : i32
  return %e : i32
}
`;
const PIPELINE = "--pass-pipeline=builtin.module(symbol-dce,func.func(cse,cse,arith-expand),convert-to-llvm)";

test("dumps and bytecode in VS Code", async (t) => {
  const root = scratch(t);
  const folder = path.join(root, "kernels");
  const flags = [PIPELINE, "--mlir-print-ir-after-all", "--mlir-timing"];
  const dump = spawnSync(OPT, flags, { input: PROGRAM, encoding: "utf8" }).stderr;
  write(path.join(folder, "dump.mlir"), dump);
  for (const name of ["packed.mlirbc", "other.bin"]) {
    execFileSync(OPT, ["--emit-bytecode", "-o", path.join(folder, name)], { input: PROGRAM });
  }
  const opt = program(path.join(root, "opt"), `touch '${root}/ran'; exec ${OPT} "$@"`);
  write(path.join(root, "user-data-dir/Machine/settings.json"), JSON.stringify({ "mlir-analyzer.optPath": opt }));

  const code = await launch(root, "dump.mlir");
  try {
    await code.click(".notification-toast .monaco-button", "Install");
    await code.see(".codelens-decoration", "cse: no change");
    await code.windowShot("dump");
    assert.equal(await code.page.locator(".squiggly-error").count(), 0);

    await code.click(".codelens-decoration a", "Show what cse changed");
    await code.see(".tab", "cse:1 on @scale");
    await code.see(".monaco-diff-editor .line-delete");
    await code.windowShot("dump-diff");
    // The values after the removed op are renumbered in the dump, and are no change here.
    assert.equal(await code.page.locator(".monaco-diff-editor .original .line-delete").count(), 2);
    await code.command("View: Close Editor");

    await code.goTo(dump, "arith.ceildivui");
    await code.command("MLIR Analyzer: Find the Passes That Make and Remove This Op");
    await code.see(".quick-input-list .monaco-list-row", "Gone after arith-expand:1 on @scale");
    await code.windowShot("dump-trace");
    await code.choose("Show what arith-expand:1");
    await code.see(".monaco-diff-editor .view-line", "arith.select");

    await code.click(".explorer-item", "packed.mlirbc");
    await code.see(".view-line", /no.opt.tool.is.set/);
    await code.windowShot("bytecode-untrusted");
    assert.ok(!fs.existsSync(path.join(root, "ran")));
    await code.click(".statusbar-item", "Restricted Mode");
    await code.click(".workspace-trust-editor .monaco-button", /^Trust/);
    await code.click('.monaco-modal-editor-block [aria-label^="Close Modal"]');
    await code.see(".view-line", "arith.ceildivui");

    await code.click(".explorer-item", "other.bin");
    await code.see(".tab.active", "other.bin");
    await code.see(".view-line", "arith.ceildivui");
    await code.goTo(execFileSync(OPT, { input: PROGRAM, encoding: "utf8" }), "muli");
    await code.press("Control+k", "Control+i");
    await code.see(".monaco-hover", "arith.muli");
    await code.windowShot("bytecode");
  } catch (cause) {
    await code.page.screenshot({ path: "out/failure.png" });
    throw new Error("failed (see out/failure.png)", { cause });
  } finally {
    await code.close();
  }
});
