import { h, VNode } from "preact";
import { Choice } from "../controls";
import type { ToolContext } from "../ui-state";

export const NO_PARTY = "This needs a party that is playing. The Party tool makes one.";

/** The switch for who is playing, once there is more than one party. */
export function PlayingChoice({ context: { host, report } }: { context: ToolContext }): VNode | null {
  const names = host.parties();
  return names.length < 2 ? null : (
    <Choice
      label="Playing"
      value={host.playing() ?? ""}
      choices={names.map((name) => [name, name])}
      onChange={(name) => report(host.switchParty(name))}
    />
  );
}
