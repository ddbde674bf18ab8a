import { Fragment, h, VNode } from "preact";
import { Hex, hexId } from "../../../hex/coordinates";
import { keyedHexes } from "../core/hex-key";
import type { MapHost } from "./host";
import { sceneOf } from "./scenes";

const LONGEST_OPENING = 160;

/** What the GM is told of the hex under the pointer. */
export function previewOf(host: MapHost, hex: Hex, tint = ""): VNode {
  const { geography, scene } = sceneOf(host, tint);
  const key = keyedHexes(host.session, host.campaign, geography).get(hex);
  const facts = [
    scene.terrain.at(hex)?.name,
    ...["region", "paths"].map((stat) => host.plainText(geography.statAt(hex, stat).text)),
    scene.tint?.layer.at(hex) && `${scene.tint.label}: ${scene.tint.layer.at(hex)?.name}`,
    ...scene.parties.map(({ name, at, seemsAt }) =>
      at === hex ? name : seemsAt === hex && `${name} thinks it is here`
    ),
  ];
  const opening = [...host.plainText(key?.opening() ?? "")];
  return (
    <Fragment>
      <strong>
        {hexId(hex)} {key?.title}
      </strong>
      <div class="wm-muted">{facts.filter(Boolean).join(" · ")}</div>
      {opening.slice(0, LONGEST_OPENING).join("")}
      {opening.length > LONGEST_OPENING && "…"}
    </Fragment>
  );
}
