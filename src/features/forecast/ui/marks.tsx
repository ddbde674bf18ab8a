import { h, VNode } from "preact";
import { SIDES } from "../shared/words";
import { Button } from "../../../widgets/controls";

export const SideMark = ({ side }: { side: number }): VNode => (
  <span class="wm-side-mark" data-side={side}>
    {SIDES[side]}
  </span>
);

/** A share as a length. Its figure always stands beside it. */
export const Track = ({ share }: { share: number }): VNode => (
  <div class="wm-forecast-track" aria-hidden="true">
    {share > 0 && <div style={{ width: `${share * 100}%` }} />}
  </div>
);

/** Something that the GM has added to a forecast, with a button to remove it. */
export const Chip = ({ text, onRemove }: { text: string; onRemove(): void }): VNode => (
  <span class="wm-forecast-chip">
    {text}
    <Button look="quiet" icon="close" label={`Remove: ${text}`} onClick={onRemove} />
  </span>
);
