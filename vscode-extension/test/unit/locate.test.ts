import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test, type TestContext } from "node:test";
import { findServer } from "../../src/locate";
import { program, scratch } from "../scratch";

function machine(t: TestContext) {
  const root = scratch(t);
  const folder = path.join(root, "repo $&");
  const at = (...parts: string[]) => program(path.join(...parts, "mlir-analyzer"));
  const env = { PATH: path.join(root, "bin") };
  return {
    folder,
    env,
    inTools: at(folder, "tools"),
    inVenv: at(folder, ".venv/bin"),
    onPath: at(root, "bin"),
    installed: at(root, "private/bin"),
    find: (setting: string, trusted = true) =>
      findServer(setting, { folders: [folder], trusted, env }, path.join(root, "private"))?.program,
  };
}

test("the setting comes first, however it is written", (t) => {
  const { find, inTools, onPath } = machine(t);
  assert.equal(find("${workspaceFolder}/tools/mlir-analyzer"), inTools);
  assert.equal(find("tools/mlir-analyzer"), inTools);
  assert.equal(find(inTools), inTools);
  assert.equal(find("mlir-analyzer"), onPath);
});

test("then the workspace's environment, PATH and the private environment", (t) => {
  const { find, inVenv, onPath, installed } = machine(t);
  for (const next of [inVenv, onPath, installed]) {
    assert.equal(find(""), next);
    fs.chmodSync(next, 0o644);
  }
  assert.equal(find(""), undefined);
});

test("a setting that names no program is an error", (t) => {
  const { find } = machine(t);
  assert.throws(() => find("./tools"), /tools, which is not a program/);
  assert.throws(() => find("mlir-analyser"), /mlir-analyser, which is not on PATH/);
});

test("an untrusted workspace cannot choose the program", (t) => {
  const { find, env, inTools, inVenv, onPath } = machine(t);
  const relative = path.relative(".", path.dirname(inTools));
  env.PATH = [relative, path.dirname(inVenv), env.PATH].join(path.delimiter);
  assert.equal(find(inTools, false), onPath);
  assert.equal(find("", false), onPath);
});
