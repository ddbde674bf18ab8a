import type { VNode } from "preact";
import type { MapEdit, MapOutline, Result } from "../../../api";
import type { Hex, HexRectangle } from "../../../hex/coordinates";
import type { Box, Point } from "../../../hex/plane";
import type { MapScene } from "../shared/scene";
import type { Phase } from "./canvas/gestures";
import type { Marks } from "./canvas/marks";
import type { SavedViewport } from "./canvas/surface";
import type { MapIconName } from "./controls";
import type { MapHost } from "./host";

/**
 * The GM's tool, selection and view for one map. It survives the block, which the app rebuilds after each stroke of
 * paint.
 */
export interface MapUiState {
  viewport: SavedViewport;
  tool: MapIconName;
  /** The hex whose card is open. */
  picked?: Hex;
  /** The card has yet to be scrolled into view. A block that is only rebuilt must not scroll the note. */
  justPicked?: boolean;
  /** The stat to colour by. */
  tint: string;
  hidden: Partial<Record<"numbers" | "names" | "regions" | "terrain" | "picture", boolean>>;

  /** Of a route, or of a path being drawn. */
  stops: Hex[];
  /** Whether the next click keeps the destination as a stop. */
  goingOn?: boolean;
  brush: "small" | "wide" | "fill";
  erasing?: boolean;
  stroke?: { last: Hex; hexes: Set<Hex> };
  /** Hexes that are painted and are being written to the note. */
  pendingHexes?: Set<Hex>;
  /** The terrain, region, path or party that the tool works on. It need not exist yet. */
  subject: Partial<Record<MapIconName, string>>;
  pathKind: string;

  chosen: Set<Hex>;
  stockWith: string;
  list: { by: number; descending: boolean; unkeyed: boolean; rows: number };
  /** While the picture is being lined up: the point that is already right, and the drag under way. */
  imageAlignment?: { pinned?: Point; from?: Point; start?: Box; box?: Box };
}

export const LIST_ROWS = 100;

export const newMapUiState = (tool: MapIconName = "look"): MapUiState => ({
  viewport: {},
  tool,
  tint: "",
  hidden: {},
  stops: [],
  brush: "small",
  subject: {},
  pathKind: "road",
  chosen: new Set(),
  stockWith: "",
  list: { by: 0, descending: false, unkeyed: false, rows: LIST_ROWS },
});

/** What a tool works with. */
export interface ToolContext {
  host: MapHost;
  inNote: boolean;
  outline: MapOutline;
  scene: MapScene;
  /** Where the GM may paint: the map and some way beyond. */
  sheet: HexRectangle;
  /** Where the GM's picture lies, once it has loaded. */
  pictureBox?: Box;
  /** Always the latest, also between two draws. */
  ui(): MapUiState;
  change(patch: Partial<MapUiState>): void;
  reveal(hex: Hex): void;
  /** Shows the GM any error or notice in the result, and returns whether the work was done. */
  report(result: Promise<Result>): Promise<boolean>;
  /** Writes once what came before it is written, and reports on it. */
  inTurn(write: () => Promise<Result>): Promise<boolean>;
  /** Makes the edit once those before it are written, as one step to undo. */
  write(label: string, edit: MapEdit): Promise<boolean>;
}

export interface Tool {
  sign: MapIconName;
  label: string;
  /** Whether it shows empty hexes beyond the map's edge. */
  grows?: boolean;
  Options?(props: { context: ToolContext }): VNode;
  Panel?(props: { context: ToolContext }): VNode | null;
  marks?(context: ToolContext): Marks;
  pick?(context: ToolContext, hex: Hex, keys: MouseEvent | KeyboardEvent): void;
  /** Gives the handler for drags, when the tool wants them. */
  stroke?(context: ToolContext): ((phase: Phase, hex: Hex, point: Point) => void) | undefined;
}
