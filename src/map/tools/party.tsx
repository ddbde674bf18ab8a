import { h } from "preact";
import { hexId } from "../../hex/coordinates";
import type { Bench, Tool } from "../desk";
import { checkedName, sameName, setSubject, SubjectChoice, subjectOf } from "./subject";

const partyOf = (bench: Bench): string => subjectOf(bench, "party", bench.host.campaign.playing() ?? "The party");

export const partyTool: Tool = {
  sign: "party",
  label: "Party",
  grows: true,
  Options: ({ bench }) => (
    <div class="wm-map-options">
      <div class="wm-row">
        <SubjectChoice
          kind="party"
          names={bench.host.campaign.parties()}
          name={partyOf(bench)}
          onChange={(name) => setSubject(bench, "party", name)}
        />
        <span class="wm-muted">Click a hex to put it there. No time passes.</span>
      </div>
    </div>
  ),
  pick(bench, hex) {
    const typed = partyOf(bench);
    const name =
      bench.host.campaign.parties().find((other) => sameName(other, typed)) ?? checkedName(bench, "party", typed);
    if (name) bench.write(`Put ${name} at ${hexId(hex)}`, (editor) => editor.party(name, hex));
  },
};
