import { Fragment, h, VNode } from "preact";
import { nameKey } from "../../../../../grammar/names";
import { faultInName } from "../../../../api";
import { capitalised } from "../../../../common/wording";
import { Choice, MapIconName, TextBox } from "../controls";
import type { ToolContext } from "../ui-state";

export const subjectOf = (context: ToolContext, tool: MapIconName, otherwise = ""): string =>
  context.ui().subject[tool] ?? otherwise;

export const setSubject = (context: ToolContext, tool: MapIconName, name: string): void =>
  context.change({ subject: { ...context.ui().subject, [tool]: name } });

/** The name tidied, or `undefined` once the GM has been told what is wrong with it. */
export function checkedName(context: ToolContext, kind: string, typed: string): string | undefined {
  const name = typed.trim().replace(/\s+/g, " ");
  const fault = name ? faultInName(name) : `Give the ${kind} a name first.`;
  if (fault) context.host.notify(fault);
  return fault ? undefined : name;
}

export const sameName = (a: string, b: string): boolean => nameKey(a) === nameKey(b);

interface Props {
  kind: string;
  names: string[];
  name: string;
  onChange(name: string, chosen: boolean): void;
}

/** Chooses one of the things there are, or names a new one. */
export function SubjectChoice({ kind, names, name, onChange }: Props): VNode {
  const existing = names.find((other) => sameName(other, name));
  const choices = [...names.map((each): [string, string] => [each, each]), ["", `New ${kind}…`] as [string, string]];
  const label = capitalised(kind);
  return (
    <Fragment>
      {names.length > 0 && (
        <Choice label={label} value={existing ?? ""} choices={choices} onChange={(value) => onChange(value, true)} />
      )}
      {/* It stays while the name is typed, even if the first letters spell another's. */}
      <span class="wm-map-new" data-unused={existing !== undefined || undefined}>
        <TextBox label="Name" value={name} hint={`A new ${kind}`} onChange={(value) => onChange(value, false)} />
      </span>
    </Fragment>
  );
}
