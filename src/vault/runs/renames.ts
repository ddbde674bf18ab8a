import type { Moment } from "moment";
import { thingCard } from "../../engine/views/cards";
import { attempt } from "../../language/problem";
import { readFrontmatter, yamlOf } from "../frontmatter/read";
import { heldIn, quoted, textOf, Token } from "../frontmatter/tokens";
import { Setting, withHeld } from "../frontmatter/write";
import { renamesPath } from "../journal/journal";
import { recordedPath } from "../journal/record";
import { withHexRetitled } from "../edits/hex-titles";
import { Retarget, retargeted, retargetedInInlineCode, targetsIn } from "../notes/links";
import type { VaultCache } from "../notes/vault-cache";
import { readNote } from "../notes/note";
import { afterRenames } from "../renamed-script";
import type { OpenRuns } from "./open-runs";
import { conflictText, newId, RunWriter } from "./run-writer";

function withCodeRetargeted(path: string, text: string, retarget: Retarget): string {
  const { blocks } = readNote(path, text);
  const inBlock = (line: number): boolean => blocks.some((block) => line > block.firstLine && line <= block.lastLine);
  return text
    .split("\n")
    .map((line, index) => (inBlock(index + 1) ? retargeted(line, retarget) : retargetedInInlineCode(line, retarget)))
    .join("\n");
}

function withKeysRetargeted(path: string, start: string, keys: Set<string>, retarget: Retarget): string {
  const change = (token: Token): Token => {
    const text = retargeted(textOf(token), retarget);
    return text === textOf(token) ? token : quoted(text);
  };
  const settings = [...readFrontmatter(start).fields].flatMap(([key, field]): Setting[] => {
    const held = keys.has(key) ? heldIn(field) : undefined;
    return held === undefined || field.fault ? [] : [[key, Array.isArray(held) ? held.map(change) : change(held)]];
  });
  return withHeld(path, start, settings);
}

/** The app updates no link in code, and before 1.4 none in frontmatter, so those are ours to keep right. */
export class Renames {
  /** The path that each renamed file had when links were last right, by its path now. */
  private readonly origins = new Map<string, string>();

  constructor(private readonly cache: VaultCache, private readonly open: OpenRuns) {}

  /** Moves a file or a folder in the index. Says whether it was there. */
  add(from: string, to: string): boolean {
    const { cache, origins } = this;
    const paths = cache.lookup.index.under(from);
    for (const path of paths) {
      const text = cache.text(path);
      const next = to + path.slice(from.length);
      const origin = origins.get(path) ?? path;
      cache.remove(path);
      cache.put(next, text);
      origins.delete(path);
      if (origin !== next) origins.set(next, origin);
    }
    return paths.length > 0;
  }

  async updateLinks(now: Moment, notices: string[]): Promise<void> {
    if (!this.origins.size) return;
    const { cache } = this;
    const origins = new Map(this.origins);
    for (const [path, origin] of origins) {
      const retitled = (text: string | undefined): string | undefined => text && withHexRetitled(text, origin, path);
      if (retitled(cache.text(path)) !== cache.text(path)) await cache.update(path, retitled);
    }
    const retargetFrom = this.retargeter(origins);
    const affected = (path: string, text: string): boolean => retargeted(text, retargetFrom(path)) !== text;
    const notes = [...cache.lookup.notes.values()];
    for (const { path, text, blocks } of notes) {
      const inBlocks = blocks.length > 0 && affected(path, text);
      if (!inBlocks && retargetedInInlineCode(text, retargetFrom(path)) === text) continue;
      await cache.update(path, (latest) => latest && withCodeRetargeted(path, latest, retargetFrom(path)));
    }
    // Blocks go first, since a member's note is only known to be a home through the link to it.
    for (const { path, text } of notes) {
      if (!affected(path, yamlOf(text))) continue;
      const campaign = cache.campaigns.of(path);
      const thing = campaign.thingHomedAt(path);
      const keys = new Set((thing && thingCard(campaign, thing))?.stats.map((stat) => stat.key));
      await cache.update(path, (latest) =>
        attempt(
          () => latest && withKeysRetargeted(path, latest, keys, retargetFrom(path)),
          (problem) => {
            notices.push(`A link was not updated in ${conflictText(problem)}`);
            return latest;
          }
        )
      );
    }
    for (const { folder } of cache.campaigns.all()) {
      const writer = new RunWriter(cache, folder, now);
      await this.record(writer, origins, retargetFrom);
      const retarget = retargetFrom(renamesPath(folder));
      await this.open.revise(writer, (script) => afterRenames(script, writer.campaign, origins, retarget));
    }
    for (const [path, origin] of origins) if (this.origins.get(path) === origin) this.origins.delete(path);
  }

  private retargeter(origins: Map<string, string>): (from: string) => Retarget {
    const { index } = this.cache.lookup;
    const moved = new Map([...origins].map(([path, origin]) => [origin, path]));
    const before = index.moved((path) => origins.get(path) ?? path);
    return (from) => (target) => {
      const was = before.resolve(target, origins.get(from) ?? from);
      const meant = was === undefined ? undefined : moved.get(was) ?? was;
      return meant === undefined || index.resolve(target, from) === meant ? undefined : index.linkTo(meant);
    };
  }

  /** Tells the journal of the renames that its records will need, to be undone. */
  private async record(
    writer: RunWriter,
    origins: Map<string, string>,
    retargetFrom: (from: string) => Retarget
  ): Promise<void> {
    const { runIndex, now } = writer;
    const { folder } = runIndex;
    const paths = new Map<string, string>();
    const links = new Map<string, string>();
    const moved = new Map([...origins].map(([path, origin]) => [origin, path]));
    for (const { run } of runIndex.all()) {
      // When the campaign's whole folder has moved, its records' paths have moved with it.
      const inside = run.path.slice(folder.length);
      const origin = origins.get(run.path) ?? run.path;
      const oldFolder = origin.endsWith(inside) ? origin.slice(0, origin.length - inside.length) : folder;
      for (const { path } of run.edits) {
        const from = recordedPath(folder, path);
        const to = moved.get(path.startsWith(folder) ? oldFolder + from : path);
        if (to !== undefined && recordedPath(folder, to) !== from) paths.set(from, recordedPath(folder, to));
      }
      const retarget = retargetFrom(run.path);
      for (const target of targetsIn(JSON.stringify([run.edits, run.lines, run.changes, run.setting]))) {
        const next = links.get(target) ?? retarget(target);
        if (next !== undefined) links.set(target, next);
      }
    }
    if (!paths.size && !links.size) return;
    const rename = { id: newId(now), after: runIndex.nextNumber() - 1, played: now.toISOString(true) };
    await writer.file(renamesPath(folder), { is: "rename", ...rename, paths: [...paths], links: [...links] });
  }
}
