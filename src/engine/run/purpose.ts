import { fingerprint } from "../../common/fingerprint";
import { unlinked, wordsOf } from "../../language/data/text";
import { isList, Thing, Value } from "../../language/data/values";
import { nameOf } from "../../language/model/things";
import type { Site } from "../../language/runtime/machine";
import type { Activity, Tracer } from "../../language/runtime/tracer";

const LINK = /(\[\[[^[\]]*\]\])/;

const linksIn = (text: string): string[] => text.match(/\[\[[^\]]*\]\]/g) ?? [];

/** Tells apart the things that a question names, so that the last answer offered is that character's own. */
export function subjectsIn(text: string): string {
  const links = linksIn(text);
  return links.length ? `-${fingerprint(links.map((link) => link.replace(/^\[\[(?:.*[|/])?/, "")).join())}` : "";
}

interface Level {
  /** A fingerprint of this activity and all that it is within. It is worked out when first wanted. */
  purpose?: string;
  activity: Activity;
  /** Which turn of its loop this is, and how many turns have begun directly within it. */
  nth: number;
  turns: number;
}

/**
 * Says what a die, an answer or a pause is for: the lines and calls that led to it, the item of each loop, the things
 * and words passed to each rule, and a roll's roller and label. Numbers and steps that are passed are left out, so a
 * die keeps its face when only its DC, its bonus or its advantage changes.
 */
export class Purposes implements Tracer {
  private readonly levels: Level[] = [];

  /** `formerNames` gives the name that each renamed thing had when the run began. */
  constructor(private readonly formerNames: Map<string, string>) {}

  enter(activity: Activity): void {
    const outer: Level | undefined = this.levels[this.levels.length - 1];
    this.levels.push({ activity, nth: outer && activity.is === "turn" ? outer.turns++ : 0, turns: 0 });
  }

  leave(): void {
    this.levels.pop();
  }

  /** A fingerprint of the purpose of this site now, and of the things that its text links to. */
  of(site: Site, text: string): string {
    const within = this.levels.reduce(
      (outer, level) => (level.purpose ??= fingerprint(`${outer}\n${this.words(level)}`)),
      ""
    );
    return fingerprint(`${within} ${site.id} ${this.gist(linksIn(text).join())}`);
  }

  /** Markdown without what may change while it goes on meaning the same: its numbers, and how its links are spelled. */
  gist(text: string): string {
    return text
      .split(LINK)
      .map((part, at) => (at % 2 ? this.name(unlinked(part)) : this.name(part).replace(/-?\d+(?:\.\d+)?/g, "")))
      .join("");
  }

  private words({ activity, nth }: Level): string {
    switch (activity.is) {
      case "line":
        return activity.facts.id;
      case "call":
        return `${activity.facts.id} ${this.subjects(activity.frame.slice(1, activity.parameters + 1))}`;
      case "turn":
        return activity.item === undefined ? String(nth) : this.item(activity.item);
      case "roll":
        return this.subjects(activity.about);
    }
  }

  private subjects(values: Value[]): string {
    return values
      .map((value) => (typeof value === "string" ? this.gist(value) : value instanceof Thing ? this.item(value) : ""))
      .join();
  }

  private item(value: Value): string {
    if (isList(value)) return value.map((each) => this.item(each)).join();
    return this.name(value instanceof Thing ? nameOf(value) : wordsOf(value));
  }

  private name(name: string): string {
    return this.formerNames.get(name) ?? name;
  }
}
