import { ItemView, MarkdownRenderChild, MarkdownRenderer, type MarkdownPostProcessorContext, Plugin } from "obsidian";

declare global {
  interface Window {
    /** What has happened to the fixture plugin, in order. */
    log: string[];
    fixture: Plugin;
    pluginRequire(name: string): unknown;
    obsidian: typeof import("obsidian");
  }
}

const log = (entry: string) => void (window.log ??= []).push(entry);

class ProbeView extends ItemView {
  getViewType() {
    return "probe";
  }
  getDisplayText() {
    return "Probe";
  }

  async onOpen() {
    this.contentEl.onWindowMigrated(() => log("migrated"));
    await MarkdownRenderer.renderMarkdown("[[B]]", this.contentEl, "", this);
  }
}

/** Draws a `probe` block as its text, with a button that logs its section info. */
async function drawProbe(source: string, el: HTMLElement, context: MarkdownPostProcessorContext) {
  const name = source.trim();
  log(`draw ${name}`);
  const child = new MarkdownRenderChild(el);
  child.register(() => log(`unload ${name}`));
  child.register(el.onNodeInserted(() => log(`inserted ${name}`)));
  context.addChild(child);
  const button = el.createEl("button", { cls: "probe", text: name });
  button.onClickEvent(() => log(`line ${context.getSectionInfo(el)?.lineStart ?? null}`));
  if (name === "slow") await sleep(50).then(() => el.createDiv({ text: "awaited" }));
  setTimeout(() => el.createDiv({ text: "afterthought" }), 0);
}

/** A plugin that only reports what the host does to it, for the host's own tests. */
export default class Fixture extends Plugin {
  onload() {
    Object.assign(window, { fixture: this, pluginRequire: require });
    const { vault, metadataCache, workspace } = this.app;
    log(`onload with ${vault.getFiles().length} files`);
    this.registerMarkdownCodeBlockProcessor("probe", drawProbe);
    this.registerView("probe", (leaf) => new ProbeView(leaf));
    const showProbe = () => workspace.getLeaf(true).setViewState({ type: "probe", active: true });
    this.addCommand({ id: "show", name: "Show probe", callback: showProbe });
    this.addRibbonIcon("dice", "Probe", showProbe);
    this.registerEvent(vault.on("create", ({ path }) => log(`create ${path}`)));
    this.registerEvent(vault.on("modify", ({ path }) => log(`modify ${path}`)));
    this.registerEvent(vault.on("rename", ({ path }) => log(`rename ${path}`)));
    this.registerEvent(metadataCache.on("changed", ({ path }) => log(`changed ${path}`)));
    this.registerEvent(workspace.on("css-change", () => log("css-change")));
    workspace.onLayoutReady(() => log("layout"));
  }
}
