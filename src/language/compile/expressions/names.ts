import { nameInCode } from "../../../../grammar/names";
import type { Expression, ExpressionOf, Name, Span } from "../../../../grammar/syntax";
import { joined } from "../../../common/wording";
import { readFlag } from "../../data/shapes";
import { CLOCK, fits, listOf, Type, typeOf, typeWords } from "../../data/types";
import { Step, Thing } from "../../data/values";
import type { Rule } from "../../model/rules";
import { Scale } from "../../model/scales";
import type { Table } from "../../model/tables";
import { doubtsAbout } from "../../model/table-warnings";
import { isBuiltIn } from "../../notes/note-source";
import { PRELUDE_PATH } from "../../prelude";
import { fail } from "../../problem";
import { asWritten, changeTo, failUnknown } from "../../suggest";
import { Code, constant, nonNull } from "../code";
import { fetchable, PARTY } from "../operand";
import type { Scope } from "../scope";

type Named = Thing | Step | Table | Rule | Scale;

export const BUILT_IN_NAMES = new Map([
  ["party", "The party that is playing"],
  ["here", "The hex that the playing party is in"],
  ["campaign", "The campaign"],
  ["now", "The playing party's clock: .day, .hour, .time, .date, .month, .season and .year"],
]);

const typeOfNamed = (found: Named): Type => (found instanceof Scale ? listOf(found.type) : typeOf(found));

function compileBuiltInName(scope: Scope, { key, span }: Name): Code {
  const { kinds, things } = scope.program;
  const place = scope.place(span);
  if (key === "campaign") return constant(things.campaign, span);
  if (key !== "here")
    return nonNull(
      key === "now" ? CLOCK : kinds.party.type,
      span,
      fetchable((machine) => machine.party(place), { slot: PARTY })
    );
  return {
    type: kinds.hex.type,
    span,
    run: (machine) => machine.here(place),
    required: (machine) =>
      machine.here(place) ?? fail(place, `${machine.party(place).title} is in no hex. Give it one, as in "at: 0101".`),
  };
}

/**
 * Every thing, table, scale and step that has this name. The built-in months and seasons count only if nothing else
 * does.
 */
function candidates({ program, path }: Scope, key: string): Named[] {
  const { things, tables, scales } = program;
  const all: Named[] = [
    ...things.named(key),
    ...[tables.find(key, path) ?? []].flat(),
    ...[scales.find(key, path) ?? []].flat(),
    ...scales.stepsNamed(key),
  ];
  const scaleOf = (found: Named): Scale | undefined =>
    found instanceof Scale ? found : found.is === "step" ? found.scale : undefined;
  const own = all.filter((found) => scaleOf(found)?.place.path !== PRELUDE_PATH || scaleOf(found) === scales.direction);
  // Built-in code means its own names, and a vault's code means the vault's rather than a newer built-in one.
  const isOfSameSide = (found: Named): boolean => {
    const scale = scaleOf(found);
    if (!isBuiltIn(path))
      return !scale || !isBuiltIn(scale.place.path) || !program.builtInNames.isNewer("type", scale.key);
    if (scale) return isBuiltIn(scale.place.path) || program.builtInNames.isReplaceable("type", scale.key);
    return (
      !(found instanceof Thing) || found.kind === program.kinds.terrain || isBuiltIn(found.declarations[0]?.path ?? "")
    );
  };
  return [own.filter(isOfSameSide), own].find((some) => some.length) ?? all;
}

const isBound = (scope: Scope, key: string): boolean => scope.local(key) !== undefined || BUILT_IN_NAMES.has(key);
export const isKnown = (scope: Scope, key: string): boolean => isBound(scope, key) || candidates(scope, key).length > 0;

/** Whether this is a bare name that needs its surroundings to say what it means. */
export const isAmbiguous = (scope: Scope, expression: Expression): boolean =>
  expression.is === "name" && !isBound(scope, expression.name.key) && candidates(scope, expression.name.key).length > 1;

/** The scale that a bare name means, if it is not a local's. */
export const scaleNamed = (scope: Scope, expression: Expression): Scale | undefined =>
  expression.is === "name" && !isBound(scope, expression.name.key)
    ? scope.program.scales.find(expression.name.key, scope.path)
    : undefined;

/** Rejects `a-b` when `a` and `b` are both known names, and offers `a - b` as the fix. */
export function checkHyphen(scope: Scope, { text, span }: Name, isFirst: (key: string) => boolean): void {
  const words = text.toLowerCase().split("-");
  for (let cut = 1; cut < words.length; cut++) {
    const left = words.slice(0, cut).join("-");
    const right = words.slice(cut).join("-");
    if (!isFirst(left) || !(isKnown(scope, right) || scope.program.rules.find(right) || /^d\d/.test(right))) continue;
    const spaced = `${text.slice(0, left.length)} - ${text.slice(left.length + 1)}`;
    const message = `"${text}" reads as one name. To subtract, put spaces around the hyphen: "${spaced}".`;
    scope.fail(span, message, [changeTo(span, spaced)]);
  }
}

function failNoName(scope: Scope, name: Name, want: Type): never {
  const { things, tables, scales, rules, kinds } = scope.program;
  const { text, key, span } = name;
  const change = (to: string, message: string): never => scope.fail(span, message, [changeTo(span, to)]);
  if (key !== "it" && scope.ended.has(key))
    scope.fail(
      span,
      `"${text}" lasts only to the end of the indented lines where it was made. Put its "let" before them.`
    );
  if (readFlag(key) !== undefined) change(String(readFlag(key)), `In a rule, write "${readFlag(key)}" for "${text}".`);
  if (key === "it")
    scope.fail(span, `"it" means an item only after "where", in "each", in functions such as highest, and on a card.`);
  checkHyphen(scope, name, (left) => isKnown(scope, left));
  const owner = [kinds.party, kinds.hex, kinds.campaign].find((kind) => kind.stats.has(key));
  const ownerName = owner === kinds.hex ? "here" : owner?.name;
  if (owner && want.is !== "step")
    change(`${ownerName}.${text}`, `"${text}" is a stat. Say whose, as in "${ownerName}.${text}".`);
  if (rules.find(key)) change(`${text}()`, `"${text}" is a rule. To call it, add brackets: "${text}()".`);
  const steps = (want.is === "step" ? [want.scale] : scales.all()).flatMap((scale) =>
    scale.steps.map((step) => step.name)
  );
  const others = [
    ...things.all().map((thing) => thing.title),
    ...tables.names(),
    ...scales.all().map((scale) => scale.name),
  ];
  const known = [...scope.localNames(), ...BUILT_IN_NAMES.keys(), ...steps, ...others];
  let otherwise = `If it is text, put it in quotes. A new name starts with "let".`;
  if (want.is === "step") otherwise = `A step of ${want.scale.name} is ${joined(steps.map(nameInCode), "or")}.`;
  if (want.is === "table") otherwise = `Link to a Markdown table, as in [[Note#${text}]].`;
  return failUnknown(scope.place(span), `Nothing is called "${text}".`, text, known, { otherwise });
}

export function namedCode(scope: Scope, found: Named, span: Span): Code {
  const type = typeOfNamed(found);
  scope.mention(span, found instanceof Scale ? { is: "scale", scale: found } : { is: "value", value: found }, type);
  if (found instanceof Scale) return constant(found.sound().steps, span, type);
  if (found.is === "step") found.scale.sound();
  return constant(found, span, type);
}

export function compileName(scope: Scope, name: Name, want: Type): Code {
  const { key, text, span } = name;
  const local = scope.local(key);
  if (local) {
    const { slot, type, choices } = local;
    if (text) scope.mention(span, { is: "local", local }, type);
    return {
      type,
      span,
      slot,
      choices,
      name: text ? `"${text}"` : undefined,
      run: fetchable((_, frame) => frame[slot], { slot }),
    };
  }
  if (BUILT_IN_NAMES.has(key)) {
    const code = compileBuiltInName(scope, name);
    scope.mention(span, { is: "built-in", name: key }, code.type);
    return code;
  }
  const wanted =
    want.is === "step"
      ? want.scale.byKey.get(key)
      : want.is === "rule"
      ? scope.program.rules.find(key, scope.path)
      : undefined;
  const all = wanted ? [wanted] : candidates(scope, key);
  const suited = want.is === "any" ? [] : all.filter((found) => fits(typeOfNamed(found), want));
  const [found, rival] = suited.length ? suited : all;
  if (!found) failNoName(scope, name, want);
  if (!rival) return namedCode(scope, found, span);
  const meanings = all.map((each) => (each instanceof Scale ? "a scale" : typeWords(typeOf(each))));
  const qualified = all.flatMap((each) =>
    !(each instanceof Scale) && each.is === "step" ? `${nameInCode(each.scale.name)}.${text}` : []
  );
  const advice = qualified.length
    ? `Write ${joined(qualified, "or")} for the step, or rename one.`
    : "Rename one of them.";
  const fixes = qualified.map((to) => changeTo(span, to));
  return scope.fail(span, `"${text}" could be ${joined(meanings, "or")}. ${advice}`, fixes);
}

export function compileLink(scope: Scope, link: ExpressionOf<"link">, want: Type): Code {
  const { program, path } = scope;
  const place = scope.place(link.span);
  const kind = want.is === "thing" ? want.kind : undefined;
  const tableFirst = want.is === "table" || link.anchor?.startsWith("^");
  const thing = tableFirst ? undefined : program.things.linked(link, path, kind);
  const anchored = thing && !kind && link.anchor !== undefined && program.tables.isLinked(link, path);
  if (thing && !anchored) return namedCode(scope, thing, link.span);
  if (!kind) {
    const table = program.tables.linked(link, place);
    scope.warnings.push(...doubtsAbout([table]));
    return namedCode(scope, table, link.span);
  }
  if (program.follow(link, path)) scope.fail(link.span, `[[${link.note}]] is not ${typeWords(want)}.`);
  const known = program.things.of(kind).map(({ title }) => title);
  return failUnknown(place, `There is no note [[${link.note}]].`, link.note, known, {
    written: (name) => `[[${asWritten(name)}]]`,
  });
}
