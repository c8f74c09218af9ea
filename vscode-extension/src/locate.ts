/** Where the server is. Nothing here runs a program. */
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";

export const PROGRAM = "mlir-analyzer";
const WINDOWS = process.platform === "win32";
const WORKSPACE_ENVIRONMENTS = [".venv", "venv", ".conda"];

export interface Workspace {
  folders: string[];
  trusted: boolean;
  env: NodeJS.ProcessEnv;
}

export interface Found {
  program: string;
  origin: string;
}

/** Throws if the setting names no program, since running another would hide the mistake. */
export function findServer(
  setting: string,
  workspace: Workspace,
  privateEnvironment: string,
): Found | undefined {
  if (setting && workspace.trusted) {
    return { program: configured(setting, workspace), origin: "the serverPath setting" };
  }
  const places: [string, string[]][] = [
    ["the workspace's environment", environments(workspace).map((it) => inEnvironment(it, PROGRAM))],
    ["PATH", onPath(PROGRAM, workspace)],
    ["the private environment", [inEnvironment(privateEnvironment, PROGRAM)]],
  ];
  for (const [origin, candidates] of places) {
    const program = candidates.find(isProgram);
    if (program) return { program, origin };
  }
  return undefined;
}

export function inEnvironment(environment: string, name: string): string {
  return path.join(environment, WINDOWS ? "Scripts" : "bin", executable(name));
}

/** A relative entry of PATH, or one inside an untrusted folder, would let the folder choose. */
export function onPath(name: string, { env, folders, trusted }: Workspace): string[] {
  return (env.PATH ?? "")
    .split(path.delimiter)
    .filter((entry) => path.isAbsolute(entry))
    .filter((entry) => trusted || !folders.some((folder) => contains(folder, entry)))
    .map((entry) => path.join(entry, executable(name)))
    .filter(isProgram);
}

function configured(setting: string, workspace: Workspace): string {
  if (!/[\\/]/.test(setting)) {
    const [program] = onPath(setting, workspace);
    if (!program) throw new Error(`the serverPath setting names ${setting}, which is not on PATH`);
    return program;
  }
  const written = setting.replace(/^~(?=[\\/])/, () => os.homedir());
  const folders = workspace.folders.length ? workspace.folders : [os.homedir()];
  const candidates = folders.map((folder) =>
    executable(path.resolve(folder, written.split("${workspaceFolder}").join(folder))),
  );
  const program = candidates.find(isProgram);
  if (!program) {
    const tried = [...new Set(candidates)].join(" or ");
    throw new Error(`the serverPath setting names ${tried}, which is not a program`);
  }
  return program;
}

function environments({ env, folders, trusted }: Workspace): string[] {
  if (!trusted) return [];
  const local = folders.flatMap((it) => WORKSPACE_ENVIRONMENTS.map((name) => path.join(it, name)));
  return [...local, env.VIRTUAL_ENV, env.CONDA_PREFIX].filter((it): it is string => !!it);
}

function executable(name: string): string {
  return WINDOWS && !/\.exe$/i.test(name) ? `${name}.exe` : name;
}

function contains(folder: string, entry: string): boolean {
  const relative = path.relative(folder, entry);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

function isProgram(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
