import { expect, test } from "vitest";
import { rulebookNames, rulebookNotes, starterNames, starterNotes } from "../../src/rulebooks";
import { notesIn } from "../support/vault";

test.each([
  ["rules", rulebookNames, rulebookNotes],
  ["starter", starterNames, starterNotes],
])("the bundled %s notes are the Markdown files, exactly", (part, names, notesOf) => {
  const files = Object.entries(notesIn("src/rulebooks")).filter(([path]) => path.split("/")[1] === part);
  const bundled = names().flatMap((name) => notesOf(name).map(([path, text]) => [`${name}/${part}/${path}`, text]));
  expect(Object.fromEntries(bundled)).toEqual(Object.fromEntries(files));
});
