import { expect, test } from "vitest";
import { BUILT_IN_FOLDER } from "../../src/language/notes/note-source";
import { readNote } from "../../src/vault/notes/note";
import { fenced, Game, said } from "../support/campaign";

/** Stands for a page that `basics` gains in a later release, which takes names that GMs already use. */
const PLACES = readNote(
  `${BUILT_IN_FOLDER}basics/Places.md`,
  fenced(`
stats of hex
  town: flag = false
stats of site
  at: hex
  depth: number = 1
rule found-town
  set here.town = true
  let ruin = new site "Old well"
    at: here
  say {here.town}, {count(all(site))} site, depth {ruin.depth}`)
);

function gameWith(code: string, notes: Record<string, string> = {}) {
  const game = new Game();
  const { lookup } = game;
  const [rulebook, note] = [lookup.rulebook.bind(lookup), lookup.note.bind(lookup)];
  lookup.rulebook = (name) => (name === "basics" ? [...rulebook(name), PLACES] : rulebook(name));
  lookup.note = (path) => (path === PLACES.path ? PLACES : note(path));
  game.put("Game.md", fenced(`campaign Test\n  rules: basics\nparty Us\n  at: 0101\n${code}`));
  for (const [path, text] of Object.entries(notes)) game.put(path, text);
  return game;
}

const errors = (game: Game) => game.problems().filter(({ severity }) => severity === "error");

test("town: Saltby in a block keeps its meaning beside a built-in flag", () => {
  const game = gameWith("", { "Ford.md": fenced("hex 0101\n  town: Saltby") });
  expect(said(game.run("found-town"))).toEqual(["true, 1 site, depth 1"]);
  expect([errors(game), game.value("here.town"), game.value("here.built-in-town")]).toEqual([[], "Saltby", true]);
});

test("town: Saltby in a note's properties is never overwritten", () => {
  const game = gameWith("", { "Ford.md": `---\ntown: Saltby\n---\n${fenced("hex 0101")}` });
  expect(said(game.run("found-town"))).toEqual(["true, 1 site, depth 1"]);
  expect(errors(game)).toEqual([]);
  expect(game.text("Ford.md")).toMatch(/^town: Saltby$/m);
  expect(game.text("Ford.md")).toMatch(/^built-in-town: true$/m);
});

test("a GM's own site kind and the built-in one keep their own things and stats", () => {
  const game = gameWith("stats of site\n  depth: text = shallow\nsite Barrow\nsite Mine\n  depth: deep");
  expect(said(game.run("found-town"))).toEqual(["true, 1 site, depth 1"]);
  expect(errors(game)).toEqual([]);
  expect(game.value("all(site).depth")).toEqual(["shallow", "deep"]);
  expect(game.value("all(built-in-site)")).toEqual(["Old well"]);
});
