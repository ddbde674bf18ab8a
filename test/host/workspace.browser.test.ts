import type * as language from "@codemirror/language";
import type { Editor, EditorPosition } from "obsidian";
import { expect, test } from "vitest";
import { openFixture, probe } from "./fixture";

test("the editor's tree is a flat run of tokens", async () => {
  const { host, page } = await openFixture({ "A.md": probe("one\n") });
  await host.open("A.md", "source");
  const names = await page.evaluate(() => {
    const { syntaxTree } = window.pluginRequire("@codemirror/language") as typeof language;
    const { state } = Reflect.get(app.workspace.activeLeaf?.view ?? {}, "editor").cm;
    const found: string[] = [];
    syntaxTree(state).iterate({ enter: ({ name }) => void found.push(name) });
    return found;
  });
  const edge = (side: string) => expect.stringContaining(`_HyperMD-codeblock-${side}_`);
  expect(names).toEqual(["Document", edge("begin"), "hmd-codeblock", edge("end")]);
});

test("internal links work in notes, and not in a plugin's view", async () => {
  const { host, page } = await openFixture({ "A.md": "[[B]]", "B.md": "" });
  const afterClicking = async (selector: string) => {
    await page.click(selector);
    await host.settle();
    return page.evaluate(() => app.workspace.getActiveFile()?.path);
  };
  await host.open("A.md");
  await host.command("Show probe");
  expect(await afterClicking("[data-type=probe] .internal-link")).toBe("A.md");
  expect(await afterClicking("[data-type=markdown] .internal-link")).toBe("B.md");
  await host.open("A.md", "live");
  expect(await afterClicking(".cm-hmd-internal-link")).toBe("B.md");
});

test("a view moves to a second window, which has its own globals and follows the theme", async () => {
  const { host, page, log, waitForLog } = await openFixture({});
  await host.command("Show probe");
  const popup = await host.popOut();
  await waitForLog("migrated");
  const kinds = await page.evaluate(() => {
    const el = app.workspace.getLeavesOfType("probe")[0].view.containerEl.createDiv();
    return [el.win === window, el instanceof HTMLElement, el.instanceOf(HTMLElement)];
  });
  expect(kinds).toEqual([false, false, true]);
  await host.setTheme("dark");
  expect(await log(/css/)).toEqual(["css-change"]);
  expect(await popup.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(32, 32, 32)");
});

test("the palette runs a command by keyboard", async () => {
  const { page } = await openFixture({});
  await page.keyboard.press("Control+p");
  await page.keyboard.type("shw probe");
  await page.keyboard.press("Enter");
  expect(await page.innerText("[data-type=probe] .view-header-title")).toBe("Probe");
});

test("an editor suggester opens on typing and takes Enter", async () => {
  const { host, page } = await openFixture({ "A.md": "" });
  await page.evaluate(() => {
    class Colours extends window.obsidian.EditorSuggest<string> {
      onTrigger(end: EditorPosition, editor: Editor) {
        return { start: { line: 0, ch: 0 }, end, query: editor.getValue() };
      }
      getSuggestions() {
        return ["red", "rose"];
      }
      renderSuggestion(colour: string, el: HTMLElement) {
        el.setText(colour);
      }
      selectSuggestion(colour: string) {
        this.context?.editor.setValue(colour);
      }
    }
    window.fixture.registerEditorSuggest(new Colours(app));
  });
  await host.open("A.md", "live");
  await host.setCursor(0);
  for (const key of ["r", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(await host.editorText()).toBe("rose");
  expect(await page.locator(".suggestion-container").count()).toBe(0);
});

test("settings and menus report what is chosen", async () => {
  const { host, page, log } = await openFixture({});
  await page.evaluate(() => {
    const { Menu, PluginSettingTab, Setting } = window.obsidian;
    const chose = (value: unknown) => window.log.push(`chose ${value}`);
    const showMenu = (event: MouseEvent) =>
      new Menu().addItem((item) => item.setTitle("Item").onClick(() => chose("item"))).showAtMouseEvent(event);
    class Tab extends PluginSettingTab {
      display() {
        new Setting(this.containerEl)
          .addToggle((toggle) => toggle.onChange(chose))
          .addDropdown((list) => list.addOptions({ a: "A", b: "B" }).onChange(chose))
          .addButton((button) => button.setButtonText("More").onClick(showMenu));
      }
    }
    window.fixture.addSettingTab(new Tab(app, window.fixture));
  });
  await host.openSettings();
  await page.click(".checkbox-container");
  await page.selectOption(".dropdown", "b");
  await page.click("text=More");
  await page.click(".menu-item");
  expect(await log(/chose/)).toEqual(["chose true", "chose b", "chose item"]);
});
