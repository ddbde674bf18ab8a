import { h, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hex } from "../../../../hex/coordinates";
import { hexRef } from "../../shared/hex-ref";
import { MapButton, TextBox } from "../controls";
import type { Tool, ToolContext } from "../ui-state";

/** Opens a hex's note, making it first if there is none. */
export async function openHex({ host, report }: ToolContext, hex: Hex, newPane: boolean, name?: string): Promise<void> {
  const { core, campaign } = host;
  const home = core.cards.thing(campaign, hexRef(hex))?.home;
  if (!home || !(home.exists || (await report(core.play.makeHome(campaign, hexRef(hex), name))))) return;
  host.open(home.path, newPane);
}

const wantsNewPane = (keys: MouseEvent | KeyboardEvent): boolean => keys.ctrlKey || keys.metaKey;

/** Scrolling moves other elements under the pointer, so the second click of a double click is caught here. */
function takeSecondClick(map: Element, clicked: (event: MouseEvent) => void): void {
  const types = ["mousedown", "click"];
  const take = (event: Event): void => {
    const isSecond = (event as MouseEvent).detail === 2;
    if (!isSecond || event.type === "click") for (const type of types) map.removeEventListener(type, take, true);
    if (!isSecond) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "click") clicked(event as MouseEvent);
  };
  for (const type of types) map.addEventListener(type, take, true);
}

/** Scrolls as little as it takes to show the element, when a hex has just been picked. */
function useInSight(context: ToolContext, hex: Hex): RefObject<HTMLDivElement> {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const map = element.current?.closest(".wm-map");
    if (!map || !context.ui().justPicked) return;
    context.change({ justPicked: false });
    element.current?.scrollIntoView({ block: "nearest" });
    takeSecondClick(map, (event) => openHex(context, hex, wantsNewPane(event)));
  });
  return element;
}

function Picked({ context, hex }: { context: ToolContext; hex: Hex }): VNode {
  const { host, change } = context;
  const [name, setName] = useState("");
  const card = host.core.cards.thing(host.campaign, hexRef(hex));
  const open = (keys: MouseEvent | KeyboardEvent): Promise<void> =>
    openHex(context, hex, wantsNewPane(keys), name.trim());
  const opening = useInSight(context, hex);
  return (
    <div class="wm-map-panel wm-stack">
      <div class="wm-row">
        {!card?.home.exists && !card?.declaredAt && (
          <span onKeyDown={(event) => event.key === "Enter" && !event.isComposing && open(event)}>
            <TextBox label="Name" hint="If it has one" value={name} onChange={setName} />
          </span>
        )}
        <MapButton look="main" onClick={open}>
          {card?.home.exists ? "Open note" : "Make note"}
        </MapButton>
        {host.playing() && <MapButton onClick={() => change({ tool: "route", stops: [hex] })}>Route here</MapButton>}
        <span class="wm-push">
          <MapButton look="quiet" onClick={() => change({ picked: undefined })}>
            Close
          </MapButton>
        </span>
      </div>
      {host.card(hexRef(hex))}
      <div ref={opening} class="wm-map-opening" />
    </div>
  );
}

export const lookTool: Tool = {
  sign: "look",
  label: "Look",
  Panel({ context }) {
    const { picked } = context.ui();
    return picked === undefined ? null : <Picked key={picked} context={context} hex={picked} />;
  },
  marks: ({ ui }) => {
    const { picked } = ui();
    return picked === undefined ? {} : { selected: new Set([picked]) };
  },
  pick(context, hex, keys) {
    context.change({ picked: hex, justPicked: true });
    if (wantsNewPane(keys)) openHex(context, hex, true);
  },
};
