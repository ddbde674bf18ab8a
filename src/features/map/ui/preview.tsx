import { Fragment, h, VNode } from "preact";
import { Hex, hexId } from "../../../hex/coordinates";
import { plainText } from "../../../markdown/inline";
import type { MapHost } from "./host";
import { sceneOf, statText } from "./scenes";

const LONGEST_OPENING = 160;

/** What the GM is told of the hex under the pointer. */
export function previewOf(host: MapHost, hex: Hex, tint = ""): VNode {
  const scene = sceneOf(host, tint);
  const facts = [
    scene.terrain.at(hex)?.name,
    ...["region", "paths"].map((stat) => statText(host, hex, stat)),
    scene.tint?.layer.at(hex) && `${scene.tint.label}: ${scene.tint.layer.at(hex)?.name}`,
    ...scene.parties.map(({ name, at, seemsAt }) =>
      at === hex ? name : seemsAt === hex && `${name} thinks it is here`
    ),
  ];
  const opening = [...plainText(host.core.map.opening(host.campaign, host.viewpoint, hex))];
  return (
    <Fragment>
      <strong>
        {hexId(hex)} {scene.places.get(hex)?.title}
      </strong>
      <div class="wm-muted">{facts.filter(Boolean).join(" · ")}</div>
      {opening.slice(0, LONGEST_OPENING).join("")}
      {opening.length > LONGEST_OPENING && "…"}
    </Fragment>
  );
}
