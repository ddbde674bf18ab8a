/**
 * A campaign in memory, with no journal.
 *   const game = gameOf("party Us\n  food: 5\nrule eat\n  set party.food -= 1");
 *   game.run("eat");
 *   game.value("party.food"); // 4
 */
import { nameKey } from "../../grammar/names";
import { Campaigns } from "../../src/engine/campaigns";
import type { Outcome } from "../../src/engine/outcome";
import { play, PlayOptions } from "../../src/engine/play";
import { Action, newScript, Script } from "../../src/engine/script";
import { problemText } from "../../src/language/problem";
import { withValues } from "../../src/vault/frontmatter/write";
import { NoteStore } from "../../src/vault/notes/note-store";

export interface How extends PlayOptions {
  dice?: number[];
  answers?: Record<string, string | number | boolean | (string | number | boolean)[]>;
  seed?: number;
  party?: string;
}

export const fenced = (code: string) => "```wildmarch\n" + code.replace(/^\n+|\s+$/g, "") + "\n```\n";

export class Game {
  readonly lookup = new NoteStore();
  readonly campaigns = new Campaigns(this.lookup);
  private runs = 0;

  get campaign() {
    return this.campaigns.all()[0];
  }

  text(path: string) {
    return this.lookup.notes.get(path)?.text;
  }

  notes() {
    return Object.fromEntries([...this.lookup.notes].map(([path, { text }]) => [path, text]));
  }

  put(path: string, text: string) {
    const note = this.lookup.put(path, text);
    if (note) this.campaigns.put(note);
  }

  remove(path: string) {
    this.lookup.remove(path);
    this.campaigns.remove(path);
  }

  script(action: string | Action, { dice = [], answers = {}, seed = ++this.runs, party }: How = {}) {
    const given: Script["given"] = {
      faces: dice,
      answers: Object.entries(answers).map(([name, values]) => [nameKey(name), [values].flat().map(String)]),
    };
    return newScript(typeof action === "string" ? { is: "run", source: action } : action, seed, { party, given });
  }

  /** Plays without writing. */
  play(script: Script, options: PlayOptions = {}) {
    return play(this.campaign, script, options);
  }

  /** Plays with default answers, and writes the outcome if it is done. */
  run(action: string | Action, how: How = {}) {
    return this.apply(this.play(this.script(action, how), { unattended: true, ...how }));
  }

  apply(outcome: Outcome) {
    for (const { path, stamp } of outcome.status === "done" ? outcome.homes : []) {
      const values = outcome.changes.filter((change) => change.path === path).map(({ key, stored }) => [key, stored]);
      const all = [...(stamp ? [["wildmarch", stamp]] : []), ...values] as Parameters<typeof withValues>[2];
      const added = outcome.appended.filter((each) => each.path === path).map(({ text }) => `\n${text}\n`);
      this.put(path, withValues(path, this.text(path) ?? "", all) + added.join(""));
    }
    return outcome;
  }

  /** Works out an expression, and writes nothing. */
  roll(source: string, how: How = {}) {
    return this.play(this.script({ is: "roll", source }, { seed: 0, ...how }), { unattended: true, ...how });
  }

  /** An expression's value as JSON. It throws if there is none. */
  value(source: string, how: How = {}) {
    const outcome = this.roll(source, how);
    if (outcome.status !== "done") throw new Error("problem" in outcome ? problemText(outcome.problem) : "It paused.");
    return outcome.value;
  }

  problems() {
    return this.campaigns.problems();
  }
}

export function gameOf(notes: string | Record<string, string>) {
  const game = new Game();
  for (const [path, text] of Object.entries(typeof notes === "string" ? { "Game.md": fenced(notes) } : notes))
    game.put(path, text);
  return game;
}

/** What a run said, without its dice. */
export const said = ({ lines }: Outcome) => lines.filter(({ roll }) => !roll).map(({ text }) => text);
