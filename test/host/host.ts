import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ROOT } from "../../esbuild.config.mjs";
import { buildPlugin } from "../support/build";
import type { Remote } from "./app/remote";
import { sharedBrowser } from "./browser";
import { Folder } from "./folder";
import type { Mode, PageConfig, Theme } from "./protocol";
import { serve } from "./server";

export interface HostOptions extends Partial<PageConfig> {
  files?: Record<string, string | Uint8Array>;
  /** A vault to start from. It is copied, and `files` are laid over the copy. */
  dir?: string;
  /** 1100 by 900 unless told, and 360 by 740 on the phone. Under 700 px the file list starts closed. */
  width?: number;
  height?: number;
  /** Device pixels to a CSS pixel. */
  scale?: number;
  /** The source of another plugin to load instead of src/main.ts. */
  entry?: string;
}

const PATIENCE = 20_000;

export function pageConfig(options: Partial<PageConfig>): PageConfig {
  const { profile = "0.15", theme = "light", enableLate = false, bigInt = true, watch = false } = options;
  return { profile, theme, enableLate, bigInt, watch, reuseWidgets: options.reuseWidgets ?? profile === "1.x" };
}

export async function openHost(options: HostOptions = {}): Promise<Host> {
  const [browser, plugin] = await Promise.all([sharedBrowser(), buildPlugin(options.entry)]);
  const folder = new Folder(mkdtempSync(join(tmpdir(), "wildmarch-vault-")));
  if (options.dir) folder.copyFrom(new Folder(options.dir));
  for (const [path, content] of Object.entries(options.files ?? {})) folder.put(path, content);
  const server = await serve(folder, plugin, pageConfig(options));
  const phone = options.profile === "phone";
  const context = await browser.newContext({
    viewport: { width: options.width ?? (phone ? 360 : 1100), height: options.height ?? (phone ? 740 : 900) },
    deviceScaleFactor: options.scale,
    hasTouch: phone,
    isMobile: phone,
  });
  context.setDefaultTimeout(PATIENCE);
  const host = new Host(await context.newPage(), folder, server.close);
  await host.page.goto(server.url);
  await host.settle();
  return host;
}

export class Host {
  private readonly faults: string[] = [];

  constructor(readonly page: Page, private readonly folder: Folder, private readonly stopServer: () => void) {
    const watch = (each: Page) => {
      each.on("pageerror", (error) => this.faults.push(error.stack || error.message));
      each.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    };
    watch(page);
    page.context().on("page", watch);
  }

  /** The vault on disk. After changing it by other means, such as the command line, call `sync`. */
  get dir(): string {
    return this.folder.root;
  }

  /** Shows a note in the active pane. */
  open = (path: string, mode: Mode = "reading") => this.call("open", path, mode, false);
  /** Shows a note in a new pane to the right. */
  split = (path: string, mode: Mode = "reading") => this.call("open", path, mode, true);
  /** Shows the editor of an empty text card in the active pane. */
  openCanvasCard = () => this.call("openCanvasCard");
  /** Runs a command by its name or id. It fails if the palette would not offer it. */
  command = (name: string) => this.call("command", name);
  /** The names that the palette offers now. */
  commands = () => this.call("commands");
  /** Puts the cursor in the active editor, counting from 0. Type with `page.keyboard`. */
  setCursor = (line: number, ch = 0) => this.call("setCursor", line, ch);
  /** The text in the active editor, saved or not. */
  editorText = () => this.call("editorText");
  openSettings = () => this.call("openSettings");
  setTheme = (theme: Theme) => this.call("setTheme", theme);
  /** The text of every notice since the app started. */
  notices = () => this.call("notices");
  /** The HTML that a PDF export of the note would capture. */
  print = (path: string) => this.call("print", path);
  disablePlugin = () => this.call("disablePlugin");
  enablePlugin = () => this.call("enablePlugin");
  /** How many commands, listeners, views and so on the plugin has in the app, by kind. Empty after a clean unload. */
  leftovers = () => this.call("leftovers");
  /** Renames as the file list does, which updates links. */
  rename = (path: string, to: string) => this.call("rename", path, to);
  /** The same, without waiting for the end. With `alwaysUpdateLinks` off in `.obsidian/app.json`, the app then asks. */
  beginRename = (path: string, to: string) => this.call("beginRename", path, to);
  remove = (path: string) => this.call("remove", path);
  /** Sets a key as the Properties pane does, which rewrites the whole frontmatter. */
  setProperty = (path: string, key: string, value: unknown) => this.call("setProperty", path, key, value);
  sync = () => this.call("sync", []);
  /** Waits until the app has started and no read or write is under way. */
  settle = () => this.call("settle");

  read(path: string): string {
    return readFileSync(this.folder.locate(path), "utf8");
  }

  /** The paths of the vault's files, sorted, without those in dot-folders. */
  files(): string[] {
    const visible = this.folder.list().filter(({ path, folder }) => !folder && !/(^|\/)\./.test(path));
    return visible.map(({ path }) => path).sort();
  }

  /** The text of each of those files. */
  snapshot(): Record<string, string> {
    return Object.fromEntries(this.files().map((path) => [path, this.read(path)]));
  }

  /** Writes from outside the app, as a sync service does. */
  write(path: string, content: string | Uint8Array): Promise<void> {
    this.folder.put(path, content);
    return this.call("sync", [path]);
  }

  /** Makes the app's writes, renames and deletions fail for the paths chosen. Without a predicate, they work again. */
  failWrites(predicate?: ((path: string) => boolean) | null): void {
    this.folder.refuses = predicate ?? (() => false);
  }

  /** Uncaught errors and console errors, from every window. */
  errors(): string[] {
    return [...this.faults];
  }

  /** Waits for a condition. One that throws, such as reading a file not yet written, is tried again. */
  async until(condition: () => unknown): Promise<void> {
    let failure: unknown = "";
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(20)) {
      try {
        if (await condition()) return this.settle();
      } catch (error) {
        failure = error;
      }
    }
    throw new Error([`Gave up waiting for ${condition}`, failure, ...this.faults].join("\n"));
  }

  /** Restarts the app. The panes come back, and typing that was not yet saved is lost. */
  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Moves the active pane to a second window, and gives that window. */
  async popOut(): Promise<Page> {
    const [popup] = await Promise.all([this.page.waitForEvent("popup"), this.call("popOut")]);
    return popup;
  }

  /** Saves a picture of the window, or of one element, in .scratch/screenshots, and gives its path. */
  async screenshot(name: string, selector?: string): Promise<string> {
    const path = join(ROOT, ".scratch", "screenshots", `${name}.png`);
    await (selector ? this.page.locator(selector).first() : this.page).screenshot({ path });
    return path;
  }

  async close(): Promise<void> {
    await this.page.context().close();
    this.stopServer();
    rmSync(this.dir, { recursive: true, force: true });
  }

  private call<K extends keyof Remote>(name: K, ...args: Parameters<Remote[K]>) {
    const sent = { name, args: args as unknown[] };
    const result = this.page.evaluate(({ name, args }) => window.hostCall(name, args), sent);
    return result as Promise<Awaited<ReturnType<Remote[K]>>>;
  }
}
