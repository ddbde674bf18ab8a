/** Things, maps and hooks. Their stat lines are prose, so none of this needs the lexer. */
import { remove, replaceWith, Report } from "../faults/report";
import { ONLY_STATEMENTS } from "../faults/strays";
import { nameKey, nearestName } from "../names";
import type { Hook, MapDeclaration, ThingDeclaration, Words } from "../syntax";
import { nameOf, Opening, openingOf, part, quoted, spanIn } from "../text/words";
import { Branch, childrenOf, declared, expectLeaf } from "./outline";
import { readStatLine } from "./stat-lines";
import { readBody, readStatements } from "./statements";

export const EVENTS = ["enter", "leave", "new-day"] as const;
const HOOK = /^(?:on|before|after)(?:\s|$)/i;

/** A colon at the end of a title is a habit from other languages, and no part of it. */
export function titleOf(words: Words): Words {
  return words.text.endsWith(":") ? part(words, 0, words.text.length - 1) : words;
}

export function readThing(branch: Branch, { word, first, rest }: Opening, report: Report): ThingDeclaration {
  const kind = nameOf(first);
  const title = titleOf(rest);
  report.mark(first, "type", { is: "kind" });
  report.mark(title, "title");
  if (title.text === "" && word !== "campaign") {
    const example = word === "hex" ? "its number, as in `hex 0507`" : "a name";
    report.fault(first.span, `${quoted(first.text)} needs ${example} after it.`);
  }
  const thing: ThingDeclaration = { is: "thing", kind, title, stats: [], hooks: [], ...declared(branch) };
  for (const child of childrenOf(branch, report)) {
    if (isHook(child)) {
      const hook = readHook(child, openingOf(child.line), report);
      if (hook) thing.hooks.push(hook);
    } else if (isStatement(child.line)) {
      const { first: verb } = openingOf(child.line);
      report.fault(
        verb.span,
        `${quoted(verb.text)} belongs in a hook, such as \`on enter\` or \`on new-day\`. Indent it under one.`
      );
    } else {
      const stat = readStatLine(child, kind, report);
      if (stat) thing.stats.push(stat);
    }
  }
  return thing;
}

const isStatement = (line: Words): boolean => ONLY_STATEMENTS.has(openingOf(line).word) && !/^[^"{]*:/.test(line.text);

/** `after dark: wolves` is a stat, while `on enter: …` and `after camp:` over statements are hooks with a slip. */
function isHook({ line, under }: Branch): boolean {
  if (!HOOK.test(line.text)) return false;
  const colon = line.text.indexOf(":");
  if (colon < 0 || /^on-(?:enter|leave|new-day)$/.test(nameKey(line.text.slice(0, colon)))) return true;
  return colon === line.text.length - 1 && under.length > 0 && /^\p{L}/u.test(under[0].text);
}

export function readHook(branch: Branch, { word, first, rest }: Opening, report: Report): Hook | undefined {
  report.mark(first, "keyword");
  const colon = rest.text.indexOf(":");
  const name = nameOf(part(rest, 0, colon < 0 ? undefined : colon));
  const event = word === "before" || word === "after" ? word : EVENTS.find((known) => known === name.key);
  const faultsBefore = report.faults.length;
  if (word !== "on") report.mark(name, "rule", { is: "rule" });
  else if (event) report.mark(name, "keyword");

  // A hook with a slip is kept, so that a run refuses rather than passing it by.
  const meant =
    event ??
    EVENTS.find((known) => name.key.startsWith(known)) ??
    (nearestName(name.text, EVENTS) as Hook["event"] | undefined);
  if (!event) {
    const advice = /^(?:enter|leave)-/.test(name.key)
      ? "For one hex or region, put the hook inside its block."
      : "To add to a rule, write `before` or `after` and its name.";
    const message = `After \`on\` comes \`enter\`, \`leave\` or \`new-day\`. ${advice}`;
    report.fault(
      name.text ? name.span : first.span,
      message,
      ...(meant && !name.key.startsWith(`${meant}-`) ? [replaceWith(name.span, meant)] : [])
    );
  } else if (name.key === "") report.fault(first.span, `${quoted(word)} needs a rule's name, as in \`${word} day\`.`);
  else if (colon >= 0) {
    const span = spanIn(rest, colon, colon + 1);
    const fixes = colon === rest.text.length - 1 ? [remove(span, ":")] : [];
    report.fault(span, "A hook takes no colon. Its lines go below it, indented.", ...fixes);
  }
  const sound = report.faults.length === faultsBefore;
  const body = sound ? readBody(branch, report) : readStatements(childrenOf(branch, report), report);
  if (!meant || name.key === "") return undefined;
  return { is: "hook", event: meant, rule: word === "on" ? undefined : name, body, ...declared(branch) };
}

export function readMap(branch: Branch, { first, rest }: Opening, report: Report): MapDeclaration {
  const title = titleOf(rest);
  report.mark(title, "title");
  const map: MapDeclaration = {
    is: "map",
    title: title.text ? title : undefined,
    settings: [],
    grid: [],
    ...declared(branch),
  };
  for (const child of childrenOf(branch, report)) {
    const { line } = child;
    if (line.text.startsWith("|")) {
      report.mark({ span: spanIn(line, 0, 1) }, "operator");
      report.mark(line, "string");
      map.grid.push(part(line, 1));
      expectLeaf(child, report);
    } else if (/^(?:\S\S?(?:\s+|$)){3}/.test(line.text) && !line.text.includes(":")) {
      report.fault(line.span, "Each row of the grid starts with `|`.", replaceWith(spanIn(line, 0, 0), "| "));
    } else {
      const setting = readStatLine(child, nameOf(first), report);
      if (setting) map.settings.push(setting);
    }
  }
  return map;
}
