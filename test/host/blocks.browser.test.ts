import { describe, expect, test } from "vitest";
import { inCallout, openFixture, probe } from "./fixture";

const LIFE = /^(draw|unload)/;

describe.each(["reading", "live"] as const)("in %s", (mode) => {
  test("a block is drawn again for new source, and never for new frontmatter", async () => {
    const { host, log } = await openFixture({ "A.md": `---\nfood: 1\n---\n${probe("one")}` });
    await host.open("A.md", mode);
    expect(await log(LIFE)).toEqual(["draw one"]);
    await host.write("A.md", `---\nfood: 2\nday: 1\n---\n${probe("one")}`);
    expect(await log(LIFE)).toEqual([]);
    await host.write("A.md", probe("two"));
    expect(await log(LIFE)).toEqual(["unload one", "draw two"]);
  });

  test("a block far out of sight leaves the document and stays loaded", async () => {
    const { host, page, log } = await openFixture(
      { "A.md": `Top\n\n${probe("one")}${"\nText\n".repeat(400)}` },
      { profile: "1.x" }
    );
    await host.open("A.md", mode);
    await log();
    const scrollTo = (top: number) =>
      page.$eval(".cm-scroller, .markdown-preview-view", (el, top) => el.scrollTo({ top }), top);
    await scrollTo(10_000);
    await page.waitForSelector(".probe", { state: "detached" });
    await scrollTo(0);
    await page.waitForSelector(".probe");
    expect(await log()).toEqual(["inserted one"]);
  });
});

test.each([false, true])("the cursor reveals a block's source, with reuse %s", async (reuseWidgets) => {
  const { host, page, log } = await openFixture({ "A.md": `${probe("one")}\nText` }, { reuseWidgets });
  await host.open("A.md", "live");
  await page.click("text=afterthought");
  await page.click(".probe");
  expect(await log(/^(draw|unload|line)/)).toEqual(["draw one", "line 0"]);
  await host.setCursor(1);
  expect(await page.innerText(".cm-content")).toContain("```probe");
  await host.setCursor(4);
  expect(await log(LIFE)).toEqual(reuseWidgets ? [] : ["unload one", "draw one"]);
  expect(await page.$eval(".cm-preview-code-block", (el) => getComputedStyle(el).contain)).toBe("paint");
});

test("a click in a callout reveals its source", async () => {
  const { host, page, log } = await openFixture({ "A.md": inCallout(probe("one")) });
  await host.open("A.md", "live");
  await page.click(".probe");
  expect(await log(/line/)).toEqual(["line null"]);
  expect(await page.innerText(".cm-content")).toContain("> ```probe");
});

test("one block lives in a pane, an embed and a preview, with stale or no section info", async () => {
  const { host, page, log } = await openFixture({ "A.md": probe("one"), "B.md": "[[A]]\n\n![[A]]" });
  await host.open("A.md");
  await host.split("B.md");
  await host.write("A.md", `Moved\n\n${probe("one")}`);
  await page.hover("a.internal-link");
  await page.waitForSelector(".hover-popover .probe");
  await page.$$eval(".probe", (buttons) => buttons.forEach((button) => (button as HTMLElement).click()));
  expect(await log(/line/)).toEqual(["line 0", "line null", "line null"]);
});

test("printing waits for the handler's promise and no longer", async () => {
  const { host } = await openFixture({ "A.md": probe("slow") });
  const html = await host.print("A.md");
  expect(html).toContain("awaited");
  expect(html).not.toContain("afterthought");
});

test("post processors see tables and inline code, and comments stay hidden", async () => {
  const note = "`a` %%b%% <!-- c --> ^id\n\n%%\nd\n\ne\n%%\n\n| f |\n|---|\n| g |\n^table\n";
  const { host, page, log } = await openFixture({ "A.md": note });
  await page.evaluate(() =>
    window.fixture.registerMarkdownPostProcessor(
      (el) => void window.log.push(...el.findAll("code, td").map((each) => `saw ${each.getText()}`))
    )
  );
  await host.open("A.md");
  expect(await log(/saw/)).toEqual(["saw a", "saw g"]);
  expect((await page.innerText(".markdown-preview-view")).replace(/\s/g, "")).toBe("afg");
});
