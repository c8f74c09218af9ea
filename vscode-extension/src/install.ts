/** Installs the server that the .vsix ships into a Python environment of its own. */
import { execFile } from "node:child_process";
import * as fs from "node:fs/promises";
import * as path from "node:path";
import { inEnvironment, onPath, type Workspace } from "./locate";

export type Run = (program: string, ...args: string[]) => Promise<{ ok: boolean; output: string }>;

const PYTHONS = ["python3", "python", "python3.14", "python3.13", "python3.12", "python3.11", "py"];
const CAUSES: [RegExp, string][] = [
  [/ensurepip/, "Python's venv module is missing (python3-venv on Debian and Ubuntu)"],
  [/Python\.h/, "building it needs Python's headers (python3-dev on Debian and Ubuntu)"],
  [
    /(cc|clang)'.*No such file|No such file.*(cc|clang)'|Microsoft Visual C\+\+|xcrun: error/,
    "no shipped wheel fits this machine, and building one needs a C compiler, which is missing",
  ],
  [/No matching distribution/, "pip could not download the server's dependencies"],
];

/**
 * Builds an environment beside `environment`, which it leaves alone, and gives its path.
 * On failure it throws the cause, and leaves nothing behind.
 */
export async function buildServer(
  shipped: string,
  environment: string,
  workspace: Workspace,
  run: Run,
): Promise<string> {
  const base = await findPython(workspace, run);
  await fs.mkdir(path.dirname(environment), { recursive: true });
  const built = await fs.mkdtemp(path.join(path.dirname(environment), "build-"));
  try {
    await insist(run(base, "-I", "-m", "venv", built));
    await installArchive(shipped, inEnvironment(built, "python"), run);
  } catch (error) {
    await remove(built);
    throw error;
  }
  return built;
}

/** An environment's scripts name its folder, so it cannot be moved: `environment` is a link. */
export async function swapIn(built: string, environment: string): Promise<void> {
  const link = `${built}.link`;
  await fs.symlink(built, link, "junction");
  const earlier = await fs.readlink(environment).catch(() => undefined);
  await remove(environment);
  await fs.rename(link, environment);
  // Another window may still run the earlier one, which Windows then refuses to delete.
  const ours = earlier && path.basename(earlier).startsWith("build-");
  if (ours) await remove(path.join(path.dirname(built), path.basename(earlier))).catch(() => undefined);
}

function remove(folder: string): Promise<void> {
  return fs.rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

export function runner(log: (text: string) => void, signal: AbortSignal): Run {
  return (program, ...args) =>
    new Promise((resolve, reject) => {
      log(`$ ${[program, ...args].join(" ")}\n`);
      const options = { signal, cwd: path.dirname(program), maxBuffer: Infinity };
      const child = execFile(program, args, options, (error, stdout, stderr) => {
        if (signal.aborted) reject(new Error("it was cancelled"));
        else resolve({ ok: !error, output: stdout + stderr || (error?.message ?? "") });
      });
      child.stdout?.on("data", log);
      child.stderr?.on("data", log);
    });
}

async function findPython(workspace: Workspace, run: Run): Promise<string> {
  const probe = "import sys; sys.exit(sys.version_info < (3, 11))";
  for (const python of PYTHONS.flatMap((name) => onPath(name, workspace))) {
    if ((await run(python, "-I", "-c", probe)).ok) return python;
  }
  throw new Error("it needs Python 3.11 or later, and there is none on PATH");
}

/** Archives are named by path, so that pip never takes a package of this name from an index. */
async function installArchive(shipped: string, python: string, run: Run): Promise<void> {
  const pip = (...args: string[]) =>
    run(python, "-I", "-m", "pip", "install", "--disable-pip-version-check", "--no-input", ...args);
  const archives = (await fs.readdir(shipped)).map((name) => path.join(shipped, name));
  // A wheel for one version of Python has more of the server compiled than one for all versions.
  const general = (wheel: string) => Number(wheel.includes("-abi3-"));
  const wheels = archives.filter((it) => it.endsWith(".whl"));
  for (const wheel of wheels.sort((a, b) => general(a) - general(b))) {
    if (!(await pip("--dry-run", "--no-index", "--no-deps", wheel)).ok) continue;
    await insist(pip(wheel));
    // A wheel's tag does not say which C library it was linked against.
    if ((await run(python, "-I", "-c", "import mlir_grammar._binding")).ok) return;
  }
  const sdist = archives.find((it) => it.endsWith(".tar.gz"));
  if (!sdist) throw new Error("this build of the extension ships no server for this machine");
  await insist(pip("--force-reinstall", sdist));
}

async function insist(running: ReturnType<Run>): Promise<void> {
  const { ok, output } = await running;
  if (ok) return;
  const cause = CAUSES.find(([sign]) => sign.test(output))?.[1];
  throw new Error(cause ?? output.trim().split("\n").at(-1));
}
