/** Lit tests in the Test Explorer, with the server that these sources build. */
import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { scratch, write } from "../scratch";
import { eventually, launch } from "./workbench";

const FOLD = `// RUN: mlir-opt %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @same
// CHECK-NEXT: return
func.func @same(%a: i32) -> i32 {
  return %a : i32
}

// -----

// CHECK-LABEL: @twice
// CHECK-NEXT: arith.constant 5
func.func @twice() -> i32 {
  %two = arith.constant 2 : i32
  %sum = arith.addi %two, %two : i32
  return %sum : i32
}
`;
const ROW = ".test-explorer .monaco-list-row";

test("a failing test is listed, run, updated and run again", async (t) => {
  const root = scratch(t);
  const folder = path.join(root, "kernels");
  const file = write(path.join(folder, "fold.mlir"), FOLD);
  write(path.join(folder, "more/unopened.mlir"), "// RUN: mlir-opt %s\n");
  write(path.join(folder, "plain.mlir"), "module {}\n");
  const settings = {
    "mlir-analyzer.serverPath": path.resolve("../.venv/bin/mlir-analyzer"),
    "mlir-analyzer.optPath": "mlir-opt-22",
  };
  write(path.join(root, "user-data-dir/Machine/settings.json"), JSON.stringify(settings));

  const code = await launch(root, "fold.mlir");
  try {
    await code.click(".statusbar-item", "Restricted Mode");
    await code.click(".workspace-trust-editor .monaco-button", /^Trust/);
    await code.click('.monaco-modal-editor-block [aria-label^="Close Modal"]');
    await code.click(".explorer-item", "fold.mlir");
    await code.see(".testing-run-glyph");
    await code.command("Testing: Focus on Test Explorer View");
    await code.see(ROW, "more");
    await code.click(`${ROW}[aria-label^="fold.mlir"] .monaco-tl-twistie`);
    await code.see(ROW, "@twice");
    assert.equal(await code.page.locator(ROW, { hasText: "plain.mlir" }).count(), 0);

    await code.command("Test: Run All Tests");
    await code.click(".test-error-content-widget", "expected string not found");
    await code.see(".zone-widget", /arith\.constant.4/);
    await code.windowShot("tests");
    await code.click('.zone-widget [aria-label^="Close"]');

    await code.goTo(FOLD, "%sum");
    await code.press("Control+.");
    await code.see(".action-widget .monaco-list-row", "Update the CHECK lines of @twice");
    await code.press("ArrowUp");
    await code.see(".action-widget .monaco-list-row.focused", "Update the CHECK lines");
    await code.press("Enter");
    await code.see(".view-line", /SUM:/);
    await code.command("Test: Run Test at Cursor");
    await code.see(`${ROW}[aria-label*="@twice (Passed)"]`);
    await eventually(() => assert.match(fs.readFileSync(file, "utf8"), /SUM:.* = arith.constant 4/));
    await code.windowShot("tests-updated");
  } catch (error) {
    await code.page.screenshot({ path: "out/failure.png" });
    throw error;
  } finally {
    await code.close();
  }
});
