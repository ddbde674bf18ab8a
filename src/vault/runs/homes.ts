import type { Campaign } from "../../engine/campaign";
import type { Home, ThingRef } from "../../engine/outcome";
import { thingCard } from "../../engine/views/cards";
import { folderOf, inOtherCampaign, NoteLookup } from "../../language/notes/note-source";
import { thingsIn } from "../../language/notes/stamps";
import { fail, startOf } from "../../language/problem";
import { fenced, findFences } from "../../markdown/fences";
import { NoteEdit, planEdit } from "../edits/note-edit";
import { REVISION_KEY, STAMP_KEY } from "../frontmatter/read";
import { tokenFor } from "../frontmatter/tokens";
import { Setting, unmet } from "../frontmatter/write";
import { nextRevision, revisionOf } from "../homes/revision";
import { inert } from "../journal/prose";
import { asTitle } from "../edits/note-lines";
import type { VaultCache } from "../notes/vault-cache";
import { readNote } from "../notes/note";
import { isInside, isNote } from "../notes/paths";
import { withoutBom, withParagraph } from "../notes/text";

export const linkToThing = (campaign: Campaign, thing: ThingRef): string =>
  thingCard(campaign, thing)?.link ?? thing.name;

/** Where the thing's home is now, if it has one. */
export function homeOf(campaign: Campaign, thing: ThingRef | undefined): string | undefined {
  const home = thing && thingCard(campaign, thing)?.home;
  return home?.exists ? home.path : undefined;
}

/** The folders that these edits make campaigns of, as an import does. */
export const campaignsMadeBy = (edits: NoteEdit[]): string[] =>
  edits.flatMap(({ path, made }) =>
    made?.includes("campaign") && thingsIn(readNote(path, made)).some(({ kind }) => kind.key === "campaign")
      ? [folderOf(path)]
      : []
  );

/** `madeHere` are the folders of campaigns that the run itself made, and so may take back. */
export function expectInside(campaign: Campaign, path: string, madeHere: string[] = []): void {
  const { folder, program } = campaign;
  const isOwn = [folder, ...madeHere].some((own) => !inOtherCampaign(program.lookup, path, own));
  if (isNote(path) && isInside(folder, path) && isOwn) return;
  fail(startOf(path), "Only notes in the campaign's own folder can be written, and this is not one.");
}

export const filledIn = (template: string, hex: string): string =>
  template.replace(/\{\{\s*(?:hex|title)\s*\}\}/g, hex);

export function hexTemplate(cache: Pick<VaultCache, "text"> & { lookup: NoteLookup }, campaign: Campaign): string {
  const card = thingCard(campaign, { kind: "campaign", name: campaign.name });
  const link = String(card?.stats.find((stat) => stat.key === "hex-template")?.answer ?? "");
  if (!card || !link || link === "none") return "";
  const place = card.declaredAt ?? startOf(card.home.path);
  const text = cache.text(cache.lookup.resolve(link.replace(/^\[\[|\]\]$/g, ""), place.path) ?? "");
  return withoutBom(text ?? fail(place, `The hex-template is ${link}, but there is no such note.`));
}

const blockOf = (line: string): string => fenced([line]).join("\n");

/** Links in the body give a hex backlinks and a place in the graph, which links in blocks and frontmatter do not. */
function newHexText(cache: VaultCache, campaign: Campaign, thing: ThingRef, named = ""): string {
  const { regions = [], neighbours = [] } = thingCard(campaign, thing)?.hex ?? {};
  const paragraphs = [
    regions.length ? `Part of ${regions.map((region) => linkToThing(campaign, region)).join(" and ")}.` : "",
    neighbours.length
      ? `Neighbours: ${neighbours.map(({ direction, link }) => `${direction} ${link}`).join(", ")}.`
      : "",
  ];
  const template = filledIn(hexTemplate(cache, campaign), thing.name);
  const card = blockOf(named ? `hex ${thing.name} ${asTitle(named)}` : `show hex ${thing.name}`);
  const start = findFences(template).length && !named ? template : withParagraph(template, card);
  return paragraphs.filter(Boolean).map(inert).reduce(withParagraph, start);
}

/** What a home that the plugin makes holds below its frontmatter. */
export const newHomeText = (
  cache: VaultCache,
  campaign: Campaign,
  thing: ThingRef,
  path: string,
  named?: string
): string =>
  thing.kind === "hex"
    ? newHexText(cache, campaign, thing, named)
    : `${blockOf(`show [[${cache.lookup.linkTo(path)}]]`)}\n`;

function revisionFor(cache: VaultCache, campaign: Campaign, path: string, revision?: number): Setting {
  const own = revisionOf(cache.lookup.notes.get(path)) ?? 0;
  return [REVISION_KEY, String(Math.max(own + 1, revision ?? nextRevision(cache.journal.of(campaign.folder))))];
}

/** Plans what is written to a home: its stamp, these values, its revision, and paragraphs at its end. */
export function homeEdit(
  cache: VaultCache,
  campaign: Campaign,
  { thing, stamp, named, ...home }: Pick<Home, "thing" | "path" | "stamp"> & { named?: string },
  values: Setting[] = [],
  paragraphs: string[] = [],
  revision?: number
): NoteEdit {
  const path = cache.lookup.index.asSpelled(home.path);
  const text = cache.text(path);
  if (text === undefined) expectInside(campaign, path);
  const start = text ?? newHomeText(cache, campaign, thing, path, named);
  const stamped: Setting[] = stamp === undefined ? values : [[STAMP_KEY, tokenFor(stamp)], ...values];
  const note = { path, thing, ...(text === undefined ? { made: start } : {}) };
  const changesState = paragraphs.length > 0 || unmet(path, start, values).length > 0;
  const settings = changesState ? [...stamped, revisionFor(cache, campaign, path, revision)] : stamped;
  return planEdit(note, start, settings, (keyed) => paragraphs.map(inert).reduce(withParagraph, keyed));
}
