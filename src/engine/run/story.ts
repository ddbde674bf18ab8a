import { LIMITS } from "../../../grammar/limits";
import { phraseReplacer } from "../../common/phrases";
import { limited } from "../../language/data/limits";
import { proseOf, wordsOf } from "../../language/data/text";
import { List, Thing, tidy, Value } from "../../language/data/values";
import { fail, orElse } from "../../language/problem";
import type { Frame, RollSite, Site, StorySink, Template } from "../../language/runtime/machine";
import { Line, playersText, Roll } from "../outcome";
import { asBelieved, linksAsBelieved, Position, positionOf, Rewording } from "../world/positions";
import { NeedsClick } from "../world/read-only";
import { READ_ONLY, World } from "../world/world";
import type { Throw, ThrowListener } from "./recorded-dice";
import { Paused, ScriptCursor } from "./script-cursor";
import type { SharedRolls } from "./shared-rolls";

export type RealDice = "none" | "players" | "all";

/** What the story needs to know of an open form. */
export interface FormWatch {
  /** How many asks the run has met. */
  readonly asked: number;
  /** Pauses the run if a form is open. */
  close(): void;
  /** Called at each point where an earlier replay may have paused. */
  reached(key: string): void;
  /** Offers a heading to the open form. Returns false if no form is open. */
  heading(text: string): boolean;
}

export const NO_FORM: FormWatch = { asked: 0, close: () => undefined, reached: () => undefined, heading: () => false };

const MOST_TEXT = 40 * LIMITS.textLength;
/** Far more moves than a day has. A rule that moves a party thousands of times must stay quick. */
const POSITIONS_KEPT = 100;

function notationOf(throws: Throw[], total: number, isSum: boolean): string {
  const dice = throws.map(({ notation }) => notation).join(isSum ? " + " : ", ");
  const modifier = isSum ? tidy(total - throws.reduce((sum, made) => sum + made.total, 0)) : 0;
  return modifier ? `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : dice;
}

function rollText({ label, by, notation, total }: Roll): string {
  const result = `${notation} → **${wordsOf(total)}**`;
  return `${label ? `${label}: ` : ""}${by ? `${by} rolls ` : ""}${result}`;
}

const swapping = (swaps: Map<string, string>): Rewording => phraseReplacer(swaps, (swap) => swap);

/** Puts a lost party in the hex that it believes it is in, and gives that hex all that the party really sees. */
function mistake(world: World, party: Thing, at: Thing, seemsAt: Thing): void {
  const { stats } = world;
  const isMapped = (world.read(party, stats.seen) as List).includes(seemsAt);
  for (const stat of at.kind.stats.values()) {
    // Its map already has a terrain for a hex that it has seen.
    if (stat.builtIn && (stat !== stats.terrain || isMapped)) continue;
    orElse(() => world.put(seemsAt, stat, world.read(at, stat)), undefined);
  }
  world.put(party, stats.at, seemsAt);
}

/** Gathers the lines of a run. */
export class Story implements StorySink, ThrowListener {
  readonly lines: Line[] = [];
  private readonly groups: Throw[][] = [];
  /** For each party, how many lines there were at its last move, and the positions that it has left, latest first. */
  private readonly lastMoves = new Map<Thing, { mark: number; left: Position[] }>();
  /** What a line tells the players if a true hex's number in it turns out to be that of the hex they believe is next. */
  private readonly withNumbersKept = new Map<Line, string | undefined>();
  private size = 0;
  private askedByLastPhase = 0;

  constructor(
    private readonly world: World,
    private readonly cursor: ScriptCursor,
    private readonly form: FormWatch,
    private readonly realDice: RealDice,
    /** Given this, the story goes on past real dice, to find those that can be asked for together. */
    private readonly shared?: SharedRolls
  ) {}

  say(tone: Line["tone"], prose: Template, site: Site, frame: Frame, mark = this.mark()): void {
    if (tone === "phase" && prose.parts.every((part) => typeof part === "string" || part.inert)) {
      if (this.form.heading(prose.text(this.world, frame))) return;
    }
    this.form.close();
    this.shared?.said(tone);
    const parts = prose.parts.map((part) => (typeof part === "string" ? part : part.text(this.world, frame)));
    const text = limited(parts.join(""), site).trim();
    if (!text && tone !== "pause") return;
    const [believed, numbersKept] = [asBelieved, linksAsBelieved].map((rewording) =>
      this.believed((renumbered, positions) => {
        const remembered = rewording(this.world.program, positions);
        const reread = parts.map((told, at) => this.reread(prose.parts[at], told, frame, renumbered, remembered));
        return reread.join("").trim();
      })
    );
    if (tone === "phase") this.dropFormHeading();
    // Put the line before anything that its braces said, but after the dice that they rolled.
    let at = Math.min(mark, this.lines.length);
    while (this.lines[at]?.roll) at++;
    const line = this.add(
      { tone, text, ...(believed === undefined || believed === text ? {} : { believed }) },
      site,
      at
    );
    if (numbersKept !== believed) this.withNumbersKept.set(line, numbersKept === text ? undefined : numbersKept);
  }

  /** A rule may name the hex that a party strays into before it moves there, so the lines since its last move are reworded. */
  moved(party: Thing, entered: Position, left?: Position): void {
    const last = this.lastMoves.get(party);
    const behind = [...(left ? [left] : []), ...(last?.left ?? [])].slice(0, POSITIONS_KEPT);
    this.lastMoves.set(party, { mark: this.mark(), left: behind });
    const lines = this.lines.slice(last?.mark ?? 0);
    if (behind.some(({ at }) => at === entered.seemsAt)) {
      for (const line of lines)
        if (line.party === party.title && this.withNumbersKept.has(line))
          line.believed = this.withNumbersKept.get(line);
    }
    if (entered.at === entered.seemsAt) return;
    // Those lines may rightly name a hex that the party has believed it was in.
    const known = behind.slice(0, 2).map(({ seemsAt }) => ({ at: seemsAt, seemsAt }));
    const reworded = asBelieved(this.world.program, [...known, entered]);
    for (const line of lines) {
      const told = playersText(line, party.title);
      const believed = told && reworded(told);
      if (believed !== told) line.believed = believed;
    }
  }

  /** What the pause just said is about: its own line and the one before it. */
  latestNews(): string {
    const said: string[] = [];
    for (let at = this.lines.length - 1; at >= 0 && said.length < 2; at--) {
      const { roll, tone, text } = this.lines[at];
      if (!roll && tone !== "detail" && tone !== "notice") said.push(text);
    }
    return said.join("\n");
  }

  mark(): number {
    return this.lines.length;
  }

  showRow(text: string): () => void {
    const line = this.add({ tone: "say", text });
    return () => void this.lines.splice(this.lines.lastIndexOf(line), 1);
  }

  notice(text: string, secret = false): void {
    this.form.close();
    this.add({ tone: "notice", text }).secret ||= secret;
  }

  open(): void {
    this.groups.push([]);
  }

  close(total: number, site: RollSite, label?: string, by?: Value, table?: string): void {
    const throws = this.groups.pop() ?? [];
    if (!throws.length) return;
    const roller = by === undefined || by === null ? undefined : proseOf(this.world.program, by);
    const named = label ?? table;
    const roll: Roll = {
      notation: notationOf(throws, total, site.sum),
      ...(named ? { label: named } : {}),
      ...(roller ? { by: roller } : {}),
      dice: throws.flatMap(({ dice }) => dice),
      total: tidy(total),
    };
    this.settle(roll, throws, site, label || roller ? "dice" : "minor-dice");
  }

  beforeThrow(site: Site): void {
    this.form.close();
    this.cursor.passes(site);
  }

  thrown(made: Throw, site: Site): void {
    this.world.spend(made.dice.length * 4, site);
    const group = this.groups[this.groups.length - 1];
    if (group) group.push(made);
    else this.settle({ notation: made.notation, dice: made.dice, total: tidy(made.total) }, [made], site, "minor-dice");
  }

  /** Stores the faces of rolls that a pause has interrupted. */
  keepUnfinished(): void {
    for (const made of this.groups.flat())
      for (const { key, face } of made.unconfirmed) this.cursor.drafts.set(key, String(face));
  }

  /** Removes a phase that has only asks under it. It was a heading in the form, and has no story lines. */
  dropFormHeading(): void {
    if (this.form.asked > this.askedByLastPhase && this.lines[this.lines.length - 1]?.tone === "phase")
      this.lines.pop();
    this.askedByLastPhase = this.form.asked;
  }

  private settle(roll: Roll, throws: Throw[], site: Site, tone: Line["tone"]): void {
    const unconfirmed = throws.flatMap((made) => made.unconfirmed);
    const real = this.realDice === "all" || (this.realDice === "players" && roll.by !== undefined);
    this.form.reached(roll.dice[0].key);
    const wanted = real && unconfirmed.length > 0 && !this.cursor.script.skipPauses;
    const asked = wanted ? { ...roll, dice: throws.flatMap((made) => made.certainDice()) } : roll;
    const followsDice = this.groups.some((group) => group.length > 0) || throws.some((made) => made.repeated);
    if (this.shared) this.shared.rolled(asked, wanted, this.world.secrecy > 0, followsDice);
    else if (wanted) {
      for (const { key, face } of unconfirmed) this.cursor.drafts.set(key, String(face));
      throw new Paused({ is: "dice", key: roll.dice[0].key, rolls: [asked] });
    }
    for (const { key, face } of unconfirmed) this.cursor.faces.set(key, face);
    const text = rollText(roll);
    const believed = roll.by === undefined ? undefined : this.believed((renumbered) => renumbered(text));
    this.add({ tone, text, roll, ...(believed === undefined || believed === text ? {} : { believed }) }, site);
  }

  private add(line: Omit<Line, "secret" | "party">, site?: Site, at = this.lines.length): Line {
    const { secrecy, playing } = this.world;
    const whole = { ...line, secret: secrecy > 0, party: playing?.title ?? null };
    this.size += line.text.length;
    if (site && (this.lines.length >= LIMITS.runEntries || this.size > MOST_TEXT)) {
      fail(site, `A run can say and roll up to ${LIMITS.runEntries} things, in up to ${MOST_TEXT} characters.`);
    }
    this.lines.splice(at, 0, whole);
    return whole;
  }

  private reread(
    part: Template["parts"][number],
    told: string,
    frame: Frame,
    renumbered: Rewording,
    remembered: Rewording
  ): string {
    if (typeof part === "string") return told;
    if (!part.inert) return renumbered(told);
    try {
      const again = orElse(() => part.text(this.world, frame), "…");
      return again === told ? remembered(told) : again;
    } catch (error) {
      if (error instanceof NeedsClick) return renumbered(told);
      throw error;
    }
  }

  /**
   * Text as a lost party's players hear it. What cannot be worked out again goes through `renumbered`.
   * What comes out the same, such as a variable, may hold the true hex of any of `positions`.
   */
  private believed(textOf: (renumbered: Rewording, positions: Position[]) => string): string | undefined {
    const { world } = this;
    const { playing, program } = world;
    if (!playing || world.secrecy > 0) return undefined;
    const position = positionOf(world, playing);
    if (!position || position.at === position.seemsAt) return undefined;
    const { at, seemsAt } = position;
    const left = this.lastMoves.get(playing)?.left ?? [];
    return world.withRollback(READ_ONLY, () => {
      mistake(world, playing, at, seemsAt);
      const link = proseOf(program, seemsAt);
      const names = new Map([
        ...(at.title ? [[at.title, wordsOf(seemsAt)] as const] : []),
        [proseOf(program, at), link],
        // This keeps the link whole, in case the two hexes share a title.
        [link, link],
      ]);
      const renumbered = swapping(new Map([...names, [at.key, seemsAt.key]]));
      return swapping(names)(textOf(renumbered, [position, ...left]));
    });
  }
}
