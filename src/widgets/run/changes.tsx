import { h, VNode } from "preact";
import { Change, changeWords } from "../../api";
import { groupBy } from "../../common/collections";
import { Fold } from "../controls";
import { Markdown } from "../markdown";
import { useFirst } from "../more";
import { ThingTitle } from "../thing-link";
import { thingKey } from "../viewpoint";

export function ChangeText({ change }: { change: Change }): VNode {
  const { label, before, after } = changeWords(change);
  return (
    <span class="wm-change">
      <Markdown text={label} />{" "}
      <span class="wm-before">
        <Markdown text={before} /> →{" "}
      </span>
      <strong>
        <Markdown text={after} />
      </strong>
    </span>
  );
}

function ByThing({ changes }: { changes: Change[] }): VNode {
  const groups = groupBy(changes, ({ thing }) => thingKey(thing));
  const [shown, more] = useFirst([...groups.values()], 12);
  return (
    <div class="wm-row">
      {shown.map((group) => (
        <div class="wm-changed">
          <span class="wm-changed-thing">
            <ThingTitle thing={group[0].thing} />
          </span>
          {group.map((change) => (
            <ChangeText change={change} />
          ))}
        </div>
      ))}
      {more}
    </div>
  );
}

/** "food 5 → 3" for each thing that changed, with the bookkeeping folded away. */
export function Changes({ id, changes }: { id: string; changes: Change[] }): VNode | null {
  if (!changes.length) return null;
  const loud = changes.filter((change) => !change.quiet);
  const quiet = changes.filter((change) => change.quiet);
  return (
    <div class="wm-changes">
      {loud.length > 0 && <ByThing changes={loud} />}
      {quiet.length > 0 && (
        <Fold id={`${id} changes`} summary={`Bookkeeping (${quiet.length})`}>
          <ByThing changes={quiet} />
        </Fold>
      )}
    </div>
  );
}
