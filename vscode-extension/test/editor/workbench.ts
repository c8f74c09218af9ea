/** Real VS Code, served by code-server on the loopback address and driven through Chromium. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { onPath } from "../../src/locate";
import { write } from "../scratch";

// A deadline for a hang on a loaded machine. No step waits longer than its condition takes.
const PATIENCE = Number(process.env.PATIENCE_SECONDS ?? 180) * 1000;
const SETTINGS = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
  "editor.fontSize": 13,
  "breadcrumbs.enabled": false,
  "files.autoSave": "off",
  "git.enabled": false,
  "extensions.autoCheckUpdates": false,
  "diffEditor.useInlineViewWhenSpaceIsLimited": false,
  "security.workspace.trust.startupPrompt": "never",
  "window.autoDetectColorScheme": true,
  "window.commandCenter": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

function located(name: string): string | undefined {
  return onPath(name, { env: process.env, folders: [], trusted: true })[0];
}

/** Repeats a check until it no longer throws. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(200);
    }
  }
}

/** Opens `root`/kernels, as yet untrusted, with the built extension and no server on PATH. */
export async function launch(root: string, file: string): Promise<Workbench> {
  const prefix = path.resolve(fs.realpathSync(located("code-server") ?? ""), "../..");
  const node = path.join(prefix, "bin/node");
  const command = [
    path.join(prefix, "share/code-server/out/node/entry.js"),
    ...["config", "user-data-dir", "extensions-dir"].map((it) => `--${it}=${path.join(root, it)}`),
  ];
  const PATH = (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((entry) => !fs.existsSync(path.join(entry, "mlir-analyzer")))
    .join(path.delimiter);
  const env = { ...process.env, PATH, VIRTUAL_ENV: "", CONDA_PREFIX: "", EXTENSIONS_GALLERY: "{}" };
  write(path.join(root, "user-data-dir/User/settings.json"), JSON.stringify(SETTINGS));
  const vsix = path.resolve("../dist/mlir-analyzer.vsix");
  execFileSync(node, [...command, "--install-extension", vsix], { env });

  const flags = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"];
  const server = spawn(node, [...command, "--bind-addr=127.0.0.1:0", "--auth=none", ...flags], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(server, "exit");
  let browser: Browser | undefined;
  const close = async () => {
    await browser?.close();
    if (server.pid && server.exitCode === null) process.kill(-server.pid, "SIGKILL");
    await exited;
  };
  try {
    let output = "";
    server.stdout.on("data", (chunk: Buffer) => (output += chunk.toString()));
    const url = await eventually(() => new URL(/http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0] ?? ""));
    const folder = path.join(root, "kernels");
    const payload = [["openFile", `vscode-remote://${url.host}${path.join(folder, file)}`]];
    url.search = new URLSearchParams({ folder, payload: JSON.stringify(payload) }).toString();

    browser = await chromium.launch({
      executablePath: located("chromium"),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    });
    const page = await browser.newPage({ viewport: { width: 1440, height: 760 }, colorScheme: "dark" });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(url.href);
    return new Workbench(page, close);
  } catch (error) {
    await close();
    throw error;
  }
}

export class Workbench {
  constructor(
    readonly page: Page,
    readonly close: () => Promise<void>,
  ) {}

  /** Waits for something to be on the screen. */
  async see(selector: string, hasText?: string | RegExp): Promise<Locator> {
    const found = this.page.locator(selector, { hasText }).filter({ visible: true }).first();
    await found.waitFor();
    return found;
  }

  async gone(selector: string, hasText?: string | RegExp): Promise<void> {
    await this.page.locator(selector, { hasText }).filter({ visible: true }).first().waitFor({ state: "detached" });
  }

  async click(selector: string, hasText?: string | RegExp): Promise<void> {
    await (await this.see(selector, hasText)).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async command(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  /** Puts the cursor where `marker` starts in the active editor, whose content is `text`. */
  async goTo(text: string, marker: string): Promise<void> {
    const lines = text.slice(0, text.indexOf(marker)).split("\n");
    const [line, column] = [lines.length, (lines.at(-1) ?? "").length + 1];
    await this.quickOpen(`:${line}:${column}`, `line ${line}`);
    await this.see(".statusbar-item", `Ln ${line}, Col ${column}`);
  }

  async choose(label: string | RegExp): Promise<void> {
    await this.click(".quick-input-list .monaco-list-row", label);
  }

  /** Saves the editors, in both themes, if SCREENSHOTS names a folder. */
  async screenshot(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    for (const [colorScheme, theme] of [["light", "vs"], ["dark", "vs-dark"]] as const) {
      await this.page.emulateMedia({ colorScheme });
      await this.see(`.monaco-workbench.${theme}`);
      const editors = this.page.locator(".part.editor").first();
      await editors.screenshot({ path: path.join(folder, `${name}-${colorScheme}.png`) });
    }
  }

  /** Saves the whole window, with its notifications and status bar, if SCREENSHOTS names a folder. */
  async windowShot(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }

  private async quickOpen(text: string, label: string): Promise<void> {
    await this.press("F1");
    await (await this.see(".quick-input-box input")).fill(text);
    await this.choose(label);
  }
}
