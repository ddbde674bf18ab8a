import { expect, test } from "vitest";
import { block, PROFILES } from "../widgets/gm";
import { NOTE, pointAt, selection, typingCode, typingIn } from "./writer";

test.each(PROFILES)("on %s, a rule is typed with colours, completion and indents", async (profile) => {
  const gm = await typingIn("‸", { profile });
  const { keyboard } = gm.page;
  await keyboard.type("```wildmarch\nrule feast\nif party.fo");
  await gm.sees(".suggestion-item.is-selected", "food");
  await keyboard.type("\n > 2\nsay {1d4} toasts\n\nset party.pace = sl");
  await gm.sees(".suggestion-item.is-selected", "Step 1 of 3");
  await keyboard.type("\n\n\n```");
  expect(await gm.host.editorText()).toBe(
    block("rule feast\n  if party.food > 2\n    say {1d4} toasts\n  set party.pace = slow").trimEnd()
  );
  expect(await gm.text(".wm-code-keyword")).toBe("rule if say set");
  expect(await gm.text(".wm-code-dice")).toBe("1d4");
});

test.each([
  ["a callout", "> [!note]\n> ```wildmarch\n> rule rest‸\n> ```", "\n>   pass 1 day\n>   say party.fod"],
  ["a list", "- Item\n  ```wildmarch\n  rule rest‸\n  ```", "\n    pass 1 day\n    say party.fod"],
  ["a block with tabs", "```wildmarch\nrule a\n\tsay b\nrule rest‸\n```", "\n\tpass 1 day\n\tsay party.fod"],
])("the editor works inside %s", async (_, note, typed) => {
  const gm = await typingIn(note);
  await gm.page.keyboard.type("\npass 1 day\nsay {party.fod}");
  await gm.sees(".wm-underline", "fod");
  await gm.command("Fix the problem on this line");
  expect(await gm.host.editorText()).toBe(note.replace("‸", typed.replace("party.fod", "{party.food}")));
  expect(await gm.text(".wm-code-field")).toBe("food");
});

test.each([
  ["a callout", "> [!note]\n> ```wildmarch\n> rule a\n>   say {2d6}‸\n>   do eat()\n> ```"],
  ["a list", "1. Item\n   ```wildmarch\n   rule a\n     say {2d6}‸\n     do eat()\n   ```"],
])("completion, hover and go to definition work inside %s", async (_, note) => {
  const gm = await typingIn(note);
  await gm.page.keyboard.type(" {party.fo\n}");
  expect(await gm.host.editorText()).toBe(note.replace("‸", " {party.food}"));
  await pointAt(gm, "2d6");
  await gm.sees(".wm-tip", "Mean 7");
  await gm.page.mouse.move(0, 0);
  await gm.page.click('.wm-code-rule:text-is("eat")', { modifiers: ["Control"] });
  await gm.host.until(async () => (await gm.host.editorText()).includes("rule eat"));
  expect(await selection(gm)).toBe("eat");
});

test("text outside a block is left alone", async () => {
  const gm = await typingIn(`${block("show party")}\n\`\`\`js\nrule a‸\n\`\`\``);
  await gm.page.keyboard.type("\nparty.f");
  expect(await gm.host.editorText()).toContain("rule a\nparty.f\n");
  expect(await gm.count('.suggestion-item, .cm-line [class^="wm-code-"]')).toBe(0);
  expect(await gm.host.commands()).not.toContain("Wildmarch: Go to definition");
});

test("a slip is underlined before the note is saved, and one click mends it", async () => {
  const gm = await typingCode("region Fen\n  ‸");
  await gm.page.keyboard.type("encounters: Marsh encuonters");
  await gm.sees(".wm-underline-error", "Marsh encuonters");
  await gm.page.hover(".wm-underline");
  await gm.sees(".wm-tip", 'Did you mean "Marsh encounters"?');
  await gm.click("Change to", ".wm-tip");
  expect(await gm.host.editorText()).toBe(block("region Fen\n  encounters: Marsh encounters"));
  expect(await gm.count(".wm-underline, .wm-tip")).toBe(0);
  await gm.page.keyboard.type("\ndangor: 2");
  await gm.sees(".wm-underline-warning", "dangor");
});

test("an underline goes when another note supplies what was missing", async () => {
  const gm = await typingCode("button feast‸");
  await gm.sees(".wm-underline", "feast");
  await gm.host.write("Feast.md", block("rule feast\n  say Cheers"));
  await gm.page.waitForSelector(".wm-underline", { state: "detached" });
  expect(await gm.count(".wm-code-keyword")).toBe(1);
});

test("on a phone, a tap on a problem offers its fix within the screen", async () => {
  const gm = await typingCode("rule a\n  say It is a long way to {here.navigaton}‸", { profile: "phone" });
  await gm.page.tap(".wm-underline");
  await gm.sees(".wm-tip", "navigation");
  const { x, width } = await gm.page.locator(".wm-tip").boundingBox();
  expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  await gm.button("Change to", ".wm-tip").tap();
  expect(await gm.host.editorText()).toContain("{here.navigation}");
});

test("completion writes stats, tables and links, and Escape closes it", async () => {
  const gm = await typingCode("hex 0303\n  ‸");
  await gm.page.keyboard.type("enc\nmar\n\non ent\n\nsay To [[Sal");
  await gm.sees(".suggestion-item.is-selected", "Saltby.md");
  await gm.page.keyboard.type("\n\nsa");
  await gm.sees(".suggestion-item.is-selected", "A line for the journal");
  await gm.press("Escape");
  expect(await gm.count(".suggestion-item")).toBe(0);
  expect(await gm.host.editorText()).toBe(
    block("hex 0303\n  encounters: Marsh encounters\n  on enter\n    say To [[Saltby]]\n    sa")
  );
});

test("hover gives a stat's value and origin, and the odds of dice", async () => {
  const gm = await typingCode("rule a = party.food + here.navigation + floor(2d6 + 1)‸");
  await pointAt(gm, "food");
  await gm.sees(".wm-tip", "Company of the Lamp: 5, set in play");
  await pointAt(gm, "navigation");
  await gm.sees(".wm-tip", "Hex 0101: 10, the default");
  await pointAt(gm, "2d6");
  await gm.sees(".wm-tip", "Mean 8");
  await gm.page.mouse.move(0, 0);
  await gm.host.setCursor(1, 2);
  await gm.command("Explain this word");
  await gm.sees(".wm-tip", "Steps that a button or another rule runs");
  await gm.press("Escape");
  expect(await gm.count(".wm-tip")).toBe(0);
});

test("go to definition reaches this note, another note and a built-in rulebook", async () => {
  const files = { "Far/Campaign.md": block("campaign Far\n  rules: basics\nrule a = modifier(12)") };
  const gm = await typingCode("rule twice(n: number) = n * 2\nrule a\n  do eat()\n  return twi‸ce(1)", { files });
  await gm.command("Go to definition");
  expect(await selection(gm)).toBe("twice");
  await gm.page.click('.wm-code-rule:text-is("eat")', { modifiers: ["Control"] });
  await gm.host.until(async () => (await gm.host.editorText()).includes("rule eat"));
  expect(await selection(gm)).toBe("eat");
  await gm.open("Far/Campaign.md", "source");
  await gm.page.click('.wm-code-rule:text-is("modifier")', { modifiers: ["Control"] });
  await gm.sees(".wm-spot", "rule modifier(score: number)");
});

test("nothing is left behind when the plugin is switched off", async () => {
  const gm = await typingIn(`\`wm: d6\`\n\n${block("show party.fod‸")}`);
  await gm.sees(".wm-underline", "fod");
  await gm.host.disablePlugin();
  expect(await gm.host.leftovers()).toEqual({});
  expect(await gm.count('[class*="wm-"]')).toBe(0);
  expect(gm.host.read(NOTE)).toContain("party.fod");
});
