import { cached } from "../../../common/collections";
import type { Hex } from "../../../hex/coordinates";
import { Layer } from "../shared/scene";
import { mixed } from "../shared/terrain-art";

/** A hex's value for some stat. Empty text is no value. */
export interface TintSource {
  text: string;
  /** Its number or its place on a scale, if it has an order. */
  rank?: number;
}

interface Value extends TintSource {
  hexes: Hex[];
}

// From light to dark, so that the order survives colour blindness and a grey printer.
const RAMP = ["#f8efc0", "#f6c977", "#ec9558", "#d65c4c", "#a3365a", "#5f2a63"];
const KINDS = ["#8db9dd", "#f0b470", "#93c98f", "#e39191", "#b9a3d8", "#e6d97e", "#7fcac3", "#c9a58a", "#e8a9cd"];
const OTHERS = "#b5b5b5";
const MOST_STEPS = 10;

function alongRamp(step: number, steps: number): string {
  const at = steps > 1 ? (step / (steps - 1)) * (RAMP.length - (steps > 3 ? 1 : 3)) : 1;
  return mixed(RAMP[Math.floor(at)], RAMP[Math.ceil(at)], at % 1);
}

/** The legend: each entry and the values that it stands for. */
function bandsOf(values: Value[]): { name: string; color: string; members: Value[] }[] {
  if (values.every(({ rank }) => rank !== undefined)) {
    const ranked = [...values].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
    const size = ranked.length > MOST_STEPS ? Math.ceil(ranked.length / RAMP.length) : 1;
    const steps = Math.ceil(ranked.length / size);
    return Array.from({ length: steps }, (_, step) => {
      const members = ranked.slice(step * size, (step + 1) * size);
      const first = members[0].text;
      const last = members[members.length - 1].text;
      return { name: first === last ? first : `${first} to ${last}`, color: alongRamp(step, steps), members };
    });
  }
  const common = [...values].sort((a, b) => b.hexes.length - a.hexes.length);
  const rare = common.splice(KINDS.length);
  return [
    ...common
      .sort((a, b) => a.text.localeCompare(b.text))
      .map((value, at) => ({ name: value.text, color: KINDS[at], members: [value] })),
    ...(rare.length ? [{ name: `${rare.length} more`, color: OTHERS, members: rare }] : []),
  ];
}

/** Colours every hex of `terrain` by what `read` says of it. */
export function tintOf(terrain: Layer, read: (hex: Hex) => TintSource): Layer {
  const values = new Map<string, Value>();
  for (const hex of terrain.hexes()) {
    const reading = read(hex);
    if (!reading.text) continue;
    cached(values, reading.text, (): Value => ({ ...reading, hexes: [] })).hexes.push(hex);
  }
  const layer = new Layer(terrain.grid);
  for (const hex of terrain.beyond.keys()) layer.set(hex, 0);
  for (const { name, color, members } of bandsOf([...values.values()])) {
    const swatchNumber = layer.add({ name, color });
    for (const { hexes } of members) for (const hex of hexes) layer.set(hex, swatchNumber);
  }
  return layer;
}
