import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test, type TestContext } from "node:test";
import { buildServer, type Run, runner, swapIn } from "../../src/install";
import { program, scratch, write } from "../scratch";

/** Installs with programs that fail, giving the paired output, when their command line matches. */
async function installed(t: TestContext, ...failures: [RegExp, string][]): Promise<string[]> {
  const root = scratch(t);
  const environment = path.join(root, "storage/private");
  const server = write(path.join(environment, "server"), "old");
  for (const name of ["a-abi3-x.whl", "a.whl", "a.tar.gz"]) write(path.join(root, "shipped", name), "");
  for (const name of ["python3", "python3.12"]) program(path.join(root, "bin", name));
  const archives: string[] = [];
  const run: Run = (...words) => {
    const line = words.join(" ");
    if (line.includes("-m venv")) write(path.join(words.at(-1) ?? "", "server"), "new");
    if (/pip install(?!.*--dry-run)/.test(line)) archives.push(path.basename(line));
    const failure = failures.find(([pattern]) => pattern.test(line));
    return Promise.resolve({ ok: !failure, output: failure?.[1] ?? "" });
  };
  const workspace = { folders: [], trusted: true, env: { PATH: path.join(root, "bin") } };
  await buildServer(path.join(root, "shipped"), environment, workspace, run).finally(() => {
    assert.equal(fs.readFileSync(server, "utf8"), "old");
  }).catch((error: unknown) => {
    assert.deepEqual(fs.readdirSync(path.dirname(environment)), ["private"]);
    throw error;
  });
  return archives;
}

test("the most specific wheel that fits is used, and else the sdist", async (t) => {
  assert.deepEqual(await installed(t), ["a.whl"]);
  assert.deepEqual(await installed(t, [/--dry-run/, ""]), ["a.tar.gz"]);
  assert.deepEqual(await installed(t, [/--dry-run.*a\.whl/, ""]), ["a-abi3-x.whl"]);
  assert.equal((await installed(t, [/import mlir_grammar/, ""])).at(-1), "a.tar.gz");
});

test("an old python3 gives way to a newer Python", async (t) => {
  assert.deepEqual(await installed(t, [/python3 /, ""]), ["a.whl"]);
});

test("a failure names what is missing, and leaves only the server that was there", async (t) => {
  const cases: [RegExp, string, RegExp][] = [
    [/version_info/, "", /Python 3.11 or later/],
    [/-m venv/, "because ensurepip is not\navailable", /python3-venv/],
    [/pip/, "error: command 'x86_64-linux-gnu-gcc' failed: No such file or directory", /C compiler/],
    [/pip/, "error: [Errno 2] No such file or directory: 'cc'", /C compiler/],
    [/pip/, "fatal error: Python.h: No such file or directory", /python3-dev/],
    [/pip/, "Collecting\nNo space left on device\n", /: No space left on device$/],
  ];
  for (const [command, output, message] of cases) {
    await assert.rejects(installed(t, [command, output]), message);
  }
});

test("a finished build takes the place of the one before", async (t) => {
  const root = scratch(t);
  const environment = path.join(root, "private");
  write(path.join(environment, "server"), "old");
  for (const name of ["build-1", "build-2"]) {
    await swapIn(path.dirname(write(path.join(root, name, "server"), name)), environment);
    assert.equal(fs.readFileSync(path.join(environment, "server"), "utf8"), name);
    assert.deepEqual(fs.readdirSync(root).sort(), [name, "private"]);
  }
});

test("a program's output is logged, and cancelling stops it", async (t) => {
  const abort = new AbortController();
  const slow = program(path.join(scratch(t), "slow"), "echo started; exec sleep 60");
  const run = runner((text) => {
    if (text === "started\n") abort.abort();
  }, abort.signal);
  await assert.rejects(run(slow), /cancelled/);
});
