/** A vault in play, and the model of it: what the GM has typed, which no run may lose or give to another. */
import moment from "moment";
import { expect } from "vitest";
import type { Roll, ThingRef } from "../../../src/engine/outcome";
import type { Script } from "../../../src/engine/script";
import { thingCard } from "../../../src/engine/views/cards";
import type { Result } from "../../../src/vault/result";
import type { RunOptions } from "../../../src/vault/session";
import { openVault, TestVault } from "../../support/vault";
import type { Setting } from "./campaigns";

/** A rename adds this word, so that a thing is known under any of its names. */
export const RENAMED = " Anew";
export const original = (text: string) => text.split(RENAMED).join("");
export const unlinked = (text: string) => original(text).replace(/\[\[(?:[^\]|]*\|)?(?:[^\]]*\/)?([^\]]*)\]\]/g, "$1");

export const statId = (path: string, key: string) => `${original(path)}: ${key}`;
export const dieId = ({ seed }: Script, key: string) => `${seed} ${key}`;
/** A label's numbers are left out, since a die stays with its roll when only the DC changes. */
export const ownerOf = ({ by = "", label = "" }: Roll) => unlinked(`${by}: ${label}`).replace(/-?\d+(\.\d+)?/g, "");

export class Night {
  /** What was done, in words, for the report of a failure. */
  readonly log: string[] = [];
  readonly faces = new Map<string, { owner: string; face: number }>();
  readonly prose: string[] = [];
  /** By stat, how much has been added by hand in all, or `null` if it is no number. */
  readonly byHand = new Map<string, number | null>();
  /** Each change by hand: its stat, and the seeds of the runs in whose pauses it was made. */
  readonly typings: { id: string; during: number[] }[] = [];

  /** `unplayed` is a second vault, which gets the GM's prose and renames and nothing else. */
  private constructor(readonly setting: Setting, readonly vault: TestVault, readonly unplayed: TestVault) {}

  static async begin(setting: Setting, seed: number, realDice: boolean) {
    let ticks = 0;
    const vault = await openVault(setting.notes, {
      now: () => moment.utc("2022-07-01").add(++ticks, "seconds"),
      seed: () => seed * 1000 + ++ticks,
      realDice: () => (realDice ? "players" : "none"),
    });
    return new Night(setting, vault, await openVault(setting.notes));
  }

  get session() {
    return this.vault.session;
  }

  get campaign() {
    return this.vault.campaign;
  }

  get history() {
    return this.session.history(this.campaign);
  }

  get waiting() {
    return this.session.paused(this.campaign);
  }

  card(thing: ThingRef) {
    return thingCard(this.campaign, thing);
  }

  parties() {
    return this.campaign.parties().map((name) => this.card({ kind: "party", name }));
  }

  /** Does something as the app does, and takes the choice at `pick` of any question that comes back. */
  async attempt(what: string, work: (how: RunOptions) => Promise<Result>, pick = 0) {
    this.log.push(what);
    let how: RunOptions = { ask: true };
    for (let asked = 0; asked < 4; asked++) {
      const result = await work(how);
      const { status, message = "", notices } = result;
      this.log.push(`    ${[status, message, ...notices].join(" ")}`);
      if (status === "question") how = { ...how, ...result.choices[pick % result.choices.length].decisions };
      else if (status === "conflict" && this.byHand.size) how = { ...how, keepEdits: true };
      else {
        expect(["done", "paused", "nothing", "refused"], message).toContain(status);
        return result;
      }
    }
    throw new Error("The questions never end.");
  }
}
