import { h, VNode } from "preact";
import type { Line } from "../../api";
import { counted } from "../../common/wording";
import { useRemembered } from "../context";
import { classes } from "../controls";
import { Icon } from "../icon";
import { Markdown } from "../markdown";
import { useFirst } from "../more";
import { uiKeys } from "../ui-state-store";
import { Overrule, RollLine } from "./roll-line";
import { Phase, phasesOf, StoryItem } from "./story-items";

const beatKey = uiKeys<boolean>();

interface StoryOptions {
  /** Names the story, so that what the GM opened stays open. */
  id: string;
  overrule?: Overrule;
  /** All of it is the GM's alone, so no line is marked as such. */
  allSecret?: boolean;
}

function SecretMark(): VNode {
  return (
    <span class="wm-secret-mark" role="img" aria-label="Secret: for the GM alone">
      <Icon name="secret" />
    </span>
  );
}

function Behind({ lines, overrule, allSecret }: StoryOptions & { lines: Line[] }): VNode {
  const [shown, more] = useFirst(lines, 30);
  return (
    <div class="wm-behind">
      {shown.map((line) => (
        <div class="wm-behind-line">
          {line.secret && !allSecret && <SecretMark />}
          <div>{line.roll ? <RollLine roll={line.roll} overrule={overrule} /> : <Markdown text={line.text} />}</div>
        </div>
      ))}
      {more}
    </div>
  );
}

function BeatView({ beat: { line, behind }, ...telling }: StoryOptions & { beat: StoryItem }): VNode {
  const [open, setOpen] = useRemembered(beatKey(telling.id), false);
  const rolls = behind.filter((each) => each.roll).length;
  const secret = line?.secret && !telling.allSecret;
  return (
    <div class={classes("wm-beat", secret && "wm-secret")} data-tone={line?.tone}>
      <div class="wm-beat-line">
        <div class="wm-beat-text">
          {secret && <SecretMark />}
          {line?.tone === "remind" && <Icon name="flag" />}
          {line ? (
            <Markdown text={line.text} />
          ) : (
            <span class="wm-muted">{rolls ? counted(rolls, "roll") : "Details"}</span>
          )}
        </div>
        {behind.length > 0 && (
          <button
            type="button"
            class="wm-bare wm-beat-more"
            aria-label={rolls ? "Dice and details" : "Details"}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <Icon name={rolls ? "die" : "fold"} />
            {rolls > 1 && rolls}
          </button>
        )}
      </div>
      {open && behind.length > 0 && <Behind lines={behind} {...telling} />}
    </div>
  );
}

function PhaseView({ phase, ...telling }: StoryOptions & { phase: Phase }): VNode {
  const [beats, more] = useFirst(phase.beats, 60);
  return (
    <div class="wm-phase">
      {phase.heading && (
        <div class="wm-caption">
          <Markdown text={phase.heading.text} />
        </div>
      )}
      <div class="wm-beats">
        {beats.map((beat, index) => (
          <BeatView {...telling} id={`${telling.id} ${index}`} beat={beat} />
        ))}
        {more}
      </div>
    </div>
  );
}

/** What a run said, by phase, with its dice and details a tap away. */
export function Story({ lines, ...telling }: StoryOptions & { lines: Line[] }): VNode | null {
  const [phases, more] = useFirst(phasesOf(lines), 40);
  if (!phases.length) return null;
  return (
    <div class="wm-story">
      {phases.map((phase, index) => (
        <PhaseView {...telling} id={`${telling.id} ${index}`} phase={phase} />
      ))}
      {more}
    </div>
  );
}
