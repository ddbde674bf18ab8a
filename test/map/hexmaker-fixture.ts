/** Vaults as Hexmap World Creator leaves them. */
const hexNote = (id: string, properties: string, { seen = "", table = "" } = {}) => `---
${properties}
---

# Hex ${id.replace("_", ", ")}

**Region:**

---
A hint from the template.

### description

${seen}

---
### Encounters Table

${table && `[[${table}]]`}

---
Another hint.

### secret

`;

const table = (rows: string) => `---\ndice: 20\n---\n\n| Result | Weight |\n|---|---|\n${rows}`;

export const SETTINGS = ".obsidian/plugins/hexmaker/data.json";
export const FOLDER = "world/hexes/vale";

export const noteForEachHex = () => ({
  [`${FOLDER}/0_0.md`]: hexNote("0_0", "terrain: forest heavy", {
    table: "world/tables/forest",
    seen: "Owls. See [[1_0]] and [[Saltby]].",
  }),
  [`${FOLDER}/0_1.md`]: hexNote("0_1", "terrain: forest heavy", { table: "world/tables/forest" }),
  [`${FOLDER}/1_0.md`]: hexNote("1_0", "terrain: hills\nicon: bw-castle.png\nregion: The Downs\nlocked: true", {
    table: "hills",
  }),
  [`${FOLDER}/1_1.md`]: hexNote("1_1", "terrain:", { table: "gone" }),
  [`${FOLDER}/-1_0.md`]: hexNote("-1_0", "terrain: ocean"),
  "world/tables/forest.md": table("| Owls | 3 |\n| A bear | 1 |\n"),
  "world/tables/hills.md": table("| Goats | 1 |\n| Giants | 1 |\n"),
  [SETTINGS]: JSON.stringify({
    hexOrientation: "flat",
    terrainPalettes: [{ name: "Mine", terrains: [{ name: "forest heavy", color: "#15803d" }] }],
    regions: [{ name: "vale", paletteName: "Mine", pathChains: [{ typeName: "Road", hexes: ["0_0", "1_0", "1_1"] }] }],
  }),
});

export const oneMapNote = () => ({
  [`${FOLDER}/_vale.md`]: `---
hexmaker-map: 3
cols: 4
rows: 3
offset-x: -1
offset-y: 0
stagger: even
base-terrain: grass
palette: "[[Fantasy]]"
---
## Hexes

| Terrain | Area | Hex | Name | Locked |
|---|---|---|---|---|
| dunes | [[Basin]] | 2_1 | Glass Wastes | |
| dunes | Basin | 2, 2 | | yes |
| swamp | | nowhere | | |

## Paths

| Type | Hexes |
|---|---|
| River | -1_0 0_0 1_0 |
`,
  [`${FOLDER}/2_1.md`]: '---\nmap: "[[_vale]]"\naliases: [Glass Wastes]\n---\nIt cuts the feet.\n',
  "world/palettes/Fantasy.md": "| Terrain | Color |\n|---|---|\n| dunes | #eccd7e |\n",
  [SETTINGS]: JSON.stringify({ hexOrientation: "pointy" }),
});
