import { h, VNode } from "preact";
import { useState } from "preact/hooks";
import { useCampaign, useCore } from "../../../widgets/context";
import { Button } from "../../../widgets/controls";
import { KeyedForm } from "../../../widgets/fields/keyed-form";
import { Chip } from "./marks";

/** The expressions that the GM has added, and the field for another. */
export function Watching({ watches, onChange }: { watches: string[]; onChange(watches: string[]): void }): VNode {
  const core = useCore();
  const campaign = useCampaign();
  const [{ text, fault }, setDraft] = useState<{ text: string; fault?: string }>({ text: "" });
  const add = (): void => {
    const source = text.trim();
    if (!source) return;
    const fault = core.forecast.watchFault(campaign, source);
    setDraft(fault ? { text, fault } : { text: "" });
    if (!fault && !watches.includes(source)) onChange([...watches, source]);
  };
  return (
    <KeyedForm class="wm-watching" onSubmit={add}>
      <div class="wm-row">
        <input
          class="wm-input"
          type="text"
          aria-label="An expression to watch"
          placeholder="party.day > 10"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setDraft({ text: event.currentTarget.value })}
        />
        <Button icon="plus">Watch this too</Button>
        {watches.map((source) => (
          <Chip key={source} text={source} onRemove={() => onChange(watches.filter((each) => each !== source))} />
        ))}
      </div>
      {fault && (
        <div class="wm-fault" role="alert">
          {fault}
        </div>
      )}
    </KeyedForm>
  );
}
