import { expect, it } from "vitest";
import { PathIndex } from "../../src/vault/notes/path-index";
import { fileName, originalOf } from "../../src/vault/notes/paths";

it.each([
  ["../../etc/Mill", "etc Mill"],
  ['The "Old": Mill #2 [[x]] %%', "The Old Mill 2 x"],
  ["One\nTwo. ", "One Two"],
  ["con", "con_"],
  ["...", "Untitled"],
  ["Cafe\u0301", "Caf\u00E9"],
  ["💀".repeat(200), "💀".repeat(56)],
])("makes the title %j a safe file name", (title, name) => expect(fileName(title)).toBe(name));

it("knows the conflict copies of common sync services", () => {
  expect(originalOf("A/Party.sync-conflict-20220701-101500-ABCDEFG.md")).toBe("A/Party.md");
  expect(originalOf("Party (Ana's conflicted copy 2022-07-01).md")).toBe("Party.md");
  expect(originalOf("Party (Conflicted copy iPad 202207011015).md")).toBe("Party.md");
  expect(originalOf("The conflict (part 2).md")).toBeUndefined();
});

it("follows links in any case and accent form, to the nearest note", () => {
  const index = new PathIndex();
  for (const path of ["North/People/Brena.md", "South/People/Brena.md", "Cafe\u0301.md"]) index.add(path);
  expect(index.resolve("brena#Gear|her", "South/Party.md")).toBe("South/People/Brena.md");
  expect(index.resolve("../North/People/Brena", "South/Party.md")).toBe("North/People/Brena.md");
  expect(index.resolve("Caf\u00E9", "South/Party.md")).toBe("Cafe\u0301.md");
  expect(index.linkTo("South/People/Brena.md")).toBe("South/People/Brena");
  expect(index.asSpelled("south/people/Tomas.md")).toBe("South/People/Tomas.md");
});
