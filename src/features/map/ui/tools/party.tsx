import { h } from "preact";
import { hexId } from "../../../../hex/coordinates";
import type { Tool, ToolContext } from "../ui-state";
import { checkedName, sameName, setSubject, SubjectChoice, subjectOf } from "./subject";

const partyOf = (context: ToolContext): string => subjectOf(context, "party", context.host.playing() ?? "The party");

export const partyTool: Tool = {
  sign: "party",
  label: "Party",
  grows: true,
  Options: ({ context }) => (
    <div class="wm-map-options">
      <div class="wm-row">
        <SubjectChoice
          kind="party"
          names={context.host.parties()}
          name={partyOf(context)}
          onChange={(name) => setSubject(context, "party", name)}
        />
        <span class="wm-muted">Click a hex to put it there. No time passes.</span>
      </div>
    </div>
  ),
  pick(context, hex) {
    const typed = partyOf(context);
    const name = context.host.parties().find((other) => sameName(other, typed)) ?? checkedName(context, "party", typed);
    if (name) context.write(`Put ${name} at ${hexId(hex)}`, { is: "party", name, hex });
  },
};
