import type { Campaign } from "../../../engine/campaign";
import type { ThingRef } from "../../../engine/outcome";
import { thingCard } from "../../../engine/views/cards";
import { playersCard } from "../../../engine/views/players";
import type { Played } from "../../../engine/views/players-knowledge";
import { playersWords, PlayersWords } from "../../../engine/views/players-words";
import type { Viewpoint } from "../../../engine/views/view-models";
import { noteName } from "../../../language/notes/note-source";

/** Drawn in other ways, or not at all: a route is planned on the GM's map, and bends around what players have not seen. */
const LEFT_OUT = ["route", "members", "terrain"];

export interface Fact {
  label: string;
  text: string;
}

/** "food: 5". */
export const factText = ({ label, text }: Fact): string => `${label}: ${text}`;

/** The stats of a thing that the party's players may see. */
export function factsOf(
  campaign: Campaign,
  thing: ThingRef,
  party: string,
  words: PlayersWords,
  viewpoint?: Viewpoint,
  past?: readonly Played[]
): Fact[] {
  return (playersCard(campaign, thing, party, viewpoint, past)?.stats ?? [])
    .filter(({ key, text }) => text && !LEFT_OUT.includes(key))
    .map(({ label, text }) => ({ label, text: words(text, true) }));
}

export function openStats(
  campaign: Campaign,
  party: string,
  words = playersWords(campaign, party),
  viewpoint?: Viewpoint,
  past?: readonly Played[]
): { own: Fact[]; members: { name: string; facts: Fact[] }[] } {
  const thing = { kind: "party", name: party };
  const members = thingCard(campaign, thing, viewpoint)?.party?.members ?? [];
  return {
    own: factsOf(campaign, thing, party, words, viewpoint, past),
    members: members.map((member) => ({
      name: noteName(member.name),
      facts: factsOf(campaign, member, party, words, viewpoint, past),
    })),
  };
}
