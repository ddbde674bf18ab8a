import { nameKey } from "../../grammar/names";
import type { Campaign } from "../engine/campaign";
import type { Answer, ThingRef } from "../engine/outcome";
import { subjectsIn } from "../engine/run/purpose";
import { Script, withFormerName } from "../engine/script";
import { thingCard } from "../engine/views/cards";
import { refTo } from "../engine/world/stored";
import { noteName } from "../language/notes/note-source";
import { Retarget, retargeted } from "./notes/links";

/** A thing that is named after its note, and the name it had. */
type Renamed = ThingRef & { was: string };

function renamedThings(campaign: Campaign, origins: Map<string, string>): Renamed[] {
  return [...origins].flatMap(([path, origin]) => {
    const thing = campaign.thingHomedAt(path);
    const was = noteName(origin);
    return thing?.name === noteName(path) && !thingCard(campaign, { ...thing, name: was }) ? { ...thing, was } : [];
  });
}

function withName(script: Script, { kind, name, was }: Renamed): Script {
  // The keys of a run from format 1 spell out whom a question is about.
  const [from, to] = [was, name].map((each) => subjectsIn(`[[${each}]]`));
  const key = (asked: string): string => asked.replace(from, to);
  const answer = (text: string): string => (text === was ? name : text);
  const answers = (all: Record<string, Answer>): Record<string, Answer> =>
    Object.fromEntries(
      Object.entries(all).map(([asked, given]) => [
        key(asked),
        Array.isArray(given) ? given.map(answer) : answer(given),
      ])
    );
  const named: Script = JSON.parse(JSON.stringify(script), (field, value) => {
    if (value?.kind === kind && value.name === was) return { kind, name };
    return field === "at" && typeof value === "string" ? key(value) : value;
  });
  return {
    ...withFormerName(named, name, was),
    party: kind === "party" && script.party === was ? name : script.party,
    answers: answers(script.answers),
    drafts: answers(script.drafts),
    stops: script.stops.map((keys) => keys.map(key)),
  };
}

/** A script from the journal, in which things that have been renamed since have the names that they have now. */
export function withCurrentNames(script: Script, { program: { things } }: Campaign): Script {
  const names = script.formerNames ?? [];
  const named = (name: string): ThingRef[] => things.named(nameKey(name)).map(refTo);
  const renamed = names.flatMap(([name, first]) => {
    const earlier = [first, ...names.flatMap(([other, itsFirst]) => (itsFirst === first ? other : []))];
    return earlier.flatMap((was) => (named(was).length ? [] : named(name).map((thing) => ({ ...thing, was }))));
  });
  return renamed.reduce(withName, script);
}

/** A paused run's script, with its links and the things it names as they are after notes were renamed. */
export function afterRenames(
  script: Script,
  campaign: Campaign,
  origins: Map<string, string>,
  retarget: Retarget
): Script {
  const moved = new Map([...origins].map(([path, origin]) => [origin, path]));
  const relinked: Script = JSON.parse(JSON.stringify(script), (field, value) => {
    if (typeof value !== "string") return value;
    return field === "from" || field === "path" ? moved.get(value) ?? value : retargeted(value, retarget);
  });
  return renamedThings(campaign, origins).reduce(withName, relinked);
}
