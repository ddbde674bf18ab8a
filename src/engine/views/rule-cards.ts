import { nameInCode } from "../../../grammar/names";
import { typeName } from "../../language/data/types";
import type { Rule } from "../../language/model/rules";
import type { Scale } from "../../language/model/scales";
import type { Program } from "../../language/program";
import type { RuleCard, ScaleCard } from "./view-models";

export function ruleCardOf({ layers }: Program, rule: Rule): RuleCard {
  const { name, label, parameters, declared, replaces } = rule;
  const replaced = replaces && layers[replaces.layer]?.owner?.node.title.text;
  return {
    name,
    label,
    ...(declared.node.help ? { help: declared.node.help } : {}),
    parameters: parameters.map((each) => `${each.name}: ${typeName(each.type)}`),
    ...(parameters.every(({ optional }) => optional) ? { run: { is: "run", source: nameInCode(name) } } : {}),
    ...(replaced ? { replaces: replaced } : {}),
  };
}

export function scaleCardOf(scale: Scale): ScaleCard {
  const columns = [...scale.columns.values()];
  return {
    title: scale.name,
    columns: ["name", ...columns.map(({ title }) => title)],
    rows: scale.steps.map((step) => [step.name, ...columns.map(({ key }) => scale.written(step, key))]),
  };
}
