import type { Part, Script } from "../../engine/script";
import type { Entry } from "../journal/entry";
import type { RunRecord } from "../journal/record";
import type { ResultStatus } from "../result";
import { linesPlan } from "./plan";
import type { RunOptions } from "./run-options";
import { newId, RunWriter } from "./run-writer";
import type { Taken, Timeline } from "./timeline";

/** Plays a run on from its standing parts. It stops at `stops` even if they are settled. */
export type Advance = (id: string, script: Script, how: RunOptions, stops?: Part[]) => Promise<ResultStatus>;

/** What was done at one stop of a run or, if there is no stop, after its end. */
interface Interlude {
  stop?: Part;
  taken: Taken[];
}

export const stopOf = ({ part, script }: RunRecord): Part | undefined =>
  part?.waits ? script?.parts.slice(-1)[0] : undefined;

function interludesOf(id: string, taken: Taken[]): Interlude[] {
  const interludes: Interlude[] = [];
  for (const each of taken) {
    const { runId, record } = each.entry;
    if (runId !== id) interludes[interludes.length - 1].taken.push(each);
    else interludes.push({ stop: stopOf(record), taken: [] });
  }
  return interludes.filter((interlude) => interlude.taken.length);
}

/** A whole run's record has the run's own id, which stays in use until the undone record is cleared out. */
const idToPlayAgain = (writer: RunWriter, { record, runId }: Entry): string =>
  record.part ? runId : newId(writer.now);

/** Plays a run again from one of its parts, as after an overrule, with all that was done in its later pauses. */
export class PlayAgain {
  constructor(
    private readonly writer: RunWriter,
    private readonly timeline: Timeline,
    private readonly advance: Advance,
    private readonly how: RunOptions
  ) {}

  /**
   * What was done at each stop is done again when the run comes to that stop, or else when it can go no further. If the
   * script fails at once, all is put back.
   */
  async from(entry: Entry, changed: Script): Promise<ResultStatus> {
    const { writer, timeline, how } = this;
    const taken = await timeline.takeOut(entry, `Undoing “${entry.record.label}”`, true);
    const id = idToPlayAgain(writer, entry);
    const left = interludesOf(entry.runId, taken);
    const stops = (): Part[] => left.flatMap(({ stop }) => stop ?? []);
    const last = writer.runIndex.lastStanding();
    let result = await this.advance(id, changed, how, stops());
    if ("problem" in result) {
      await timeline.putBack(taken);
      return result;
    }
    while (left.length) {
      const script: Script | undefined = result.status === "paused" ? this.scriptAtStop(id) : undefined;
      const reached = left.findIndex(({ stop }) => stop !== undefined && stop.at === script?.paused?.at);
      for (const { taken } of left.splice(0, reached + 1 || left.length))
        for (const each of taken) await this.repeat(each);
      if (script && reached >= 0) result = await this.advance(id, script, how, stops());
    }
    await writer.tidySince(last);
    return result;
  }

  /**
   * The script as the journal has it. That of the open run has been played past a settled stop, and if it reached the
   * end it has lost the readings that the finished parts need once the notes are edited.
   */
  private scriptAtStop(id: string): Script | undefined {
    const { runIndex } = this.writer;
    const filed = runIndex.filedPauses().find(({ record }) => record.id === id && !runIndex.isSpent(record));
    return (filed ?? runIndex.partsOf(id).pop())?.record.script;
  }

  /** Makes a card edit again, or runs a rule again with the dice and answers that it had. */
  private async repeat(taken: Taken): Promise<void> {
    const { writer } = this;
    const { entry } = taken;
    const { script, part, label, kind } = entry.run;
    if (taken.again) return this.timeline.makeAgain(taken, false);
    if (this.how.dropInner) return;
    if (!script) return writer.rewrite(entry, linesPlan(entry.run, kind), false);
    const result = await this.advance(idToPlayAgain(writer, entry), script, { unattended: !part?.waits });
    if ("message" in result) writer.notices.push(`“${label}” could not be run again. ${result.message}`);
  }
}
