import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { bytesFrom, textFrom } from "../../src/cli/folder/bytes";
import { FolderFiles } from "../../src/cli/folder/folder-files";

let root, files;
const at = (path) => join(root, path);

beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), "folder-"));
  files = new FolderFiles(root);
});

it("gives back any bytes exactly, and reads UTF-8 among them as it is", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom("é", "\uFFFD", "\uFEFF", "💀", "\u{10080}").map((text) => Buffer.from(text))
  );
  const holds = fc.property(fc.array(piece), (pieces) => {
    const bytes = Buffer.concat(pieces);
    expect(bytesFrom(textFrom(bytes)).equals(bytes)).toBe(true);
  });
  fc.assert(holds, { seed: 4, numRuns: 2000 });
  expect(textFrom(Buffer.concat([Buffer.of(0xe9), Buffer.from(" Æsa 💀")]))).toMatch(/^. Æsa 💀$/u);
});

it("lists what the app would, through links but not round in circles", async () => {
  await files.create("A/One.md", "1");
  await files.create(".obsidian/Two.md", "2");
  const outside = fs.mkdtempSync(join(tmpdir(), "outside-"));
  fs.writeFileSync(join(outside, "Three.md"), "3");
  fs.symlinkSync(outside, at("Linked"));
  fs.symlinkSync(root, at("A/Back"));
  fs.symlinkSync(at("Nowhere.md"), at("Dangling.md"));
  expect((await files.list()).sort()).toEqual(["A/One.md", "Linked/Three.md"]);
});

it("writes only over what was expected, and keeps a note's permissions and links", async () => {
  await files.create("One.md", "1");
  fs.chmodSync(at("One.md"), 0o600);
  fs.symlinkSync(at("One.md"), at("Link.md"));
  expect(await files.create("One.md", "2")).toBe(false);
  expect(await files.replace("One.md", "0", "2")).toBe(false);
  expect(await files.replace("Link.md", "1", "3")).toBe(true);
  expect(fs.readFileSync(at("One.md"), "utf8")).toBe("3");
  expect(fs.statSync(at("One.md")).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(root)).toEqual(["Link.md", "One.md"]);
});

it("notices notes made, changed and deleted since they were read", async () => {
  for (const name of ["Same.md", "Changed.md", "Gone.md"]) {
    await files.create(name, "1");
    await files.read(name);
  }
  fs.writeFileSync(at("Changed.md"), "22");
  fs.writeFileSync(at("New.md"), "1");
  fs.rmSync(at("Gone.md"));
  expect((await files.unsettled()).sort()).toEqual(["Changed.md", "Gone.md", "New.md"]);
});

it("lets one writer in at a time, and leaves nothing behind", async () => {
  const steps = [];
  const write = () =>
    new FolderFiles(root).exclusive(async () => {
      steps.push("in");
      await sleep(60);
      steps.push("out");
    });
  await Promise.all([write(), write(), write()]);
  expect(steps).toEqual(["in", "out", "in", "out", "in", "out"]);
  expect(fs.readdirSync(root)).toEqual([]);
});

it.each(["Mine.md", "Missing.md"])("does not write through a link to %s left at its temporary name", async (target) => {
  fs.writeFileSync(at("Mine.md"), "Mine");
  fs.symlinkSync(at(target), at(".wildmarch.tmp"));
  await files.create("recap.md", "Recap");
  expect(fs.readdirSync(root).sort()).toEqual(["Mine.md", "recap.md"]);
  expect(["Mine.md", "recap.md"].map((path) => fs.readFileSync(at(path), "utf8"))).toEqual(["Mine", "Recap"]);
});
