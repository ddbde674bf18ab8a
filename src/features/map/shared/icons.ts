/** SVG path data on a square of `ICON_SIZE`. `body` is filled with a wash and outlined; `lines` is only stroked. */
export interface Icon {
  body: string;
  lines: string;
}

export const ICON_SIZE = 24;
/** The stroke width, with round caps and joins. */
export const ICON_STROKE = 1.25;

const tuft = (x: number, y: number): string => `M${x} ${y}v-4.5m-1.8 4.5q-.2-2-1.9-3.2m5.5 3.2q.2-2 1.9-3.2`;
const sprig = (x: number, y: number): string =>
  `M${x - 3} ${y}h6m-3 0v-7m0 5.5l-3.5-3m3.5 3l3.5-3m-3.5 0l-1.8-2m1.8 2l1.8-2`;
const wave = (x: number, y: number): string => `M${x} ${y}q2.2 0 3.3-2q1.1 2 3.3 2t3.3-2q1.1 2 3.3 2`;
const crown = (x: number, y: number): string =>
  `M${x - 2.4} ${y}a2.7 2.7 0 0 1-.9-5.1a3.35 3.35 0 1 1 6.6 0a2.7 2.7 0 0 1-.9 5.1z`;
const pine = (x: number, y: number): string => `M${x - 4.3} ${y}l2.6-4.2h-1.5l3.2-6l3.2 6h-1.5l2.6 4.2z`;
const trunk = (x: number, y: number): string => `M${x} ${y}v3`;
const house = (x: number, y: number, width: number, wall: number): string =>
  `M${x} ${y}v${-wall}l${width / 2} ${-width / 2}l${width / 2} ${width / 2}v${wall}z`;

export const ICONS: ReadonlyMap<string, Icon> = new Map(
  Object.entries({
    grass: { body: "", lines: tuft(7, 12) + tuft(16.5, 18) },
    fields: { body: "M2 18l5-10h15l-5 10z", lines: "M5.8 18l5-10M9.5 18l5-10M13.2 18l5-10" },
    scrub: { body: "", lines: sprig(7.5, 14) + sprig(16.5, 19) + "M15 9h.1M18.5 8h.1M5 18.5h.1M8.5 19h.1" },
    trees: { body: crown(6.8, 17) + crown(17, 13.5), lines: "M6.8 14.5v6M17 11v6" },
    pines: { body: pine(7, 17.5) + pine(16.8, 14), lines: trunk(7, 17.5) + trunk(16.8, 14) },
    palms: {
      body: "M13 9q-5-3.5-9 2.5q5-2.5 9-2.5q5-3.5 9 3q-5-3-9-3q-1.5-5.5-7-4.5q4 1.5 7 4.5q2-5.5 7-4q-4 1-7 4z",
      lines: "M13 9q-2.5 5-1.5 11M7 20h9M17.5 20l1.5-3M5.5 20l-1.5-3",
    },
    hills: { body: "M1.5 17.5q6.5-14 13.5 0z", lines: "M12 12.8q5-8.5 10.5 3.2h-5M9.5 13.2l1.2 2" },
    "wooded-hills": {
      body: "M1.5 19q6-11 12.5 0z" + crown(16.5, 12.5),
      lines: "M16.5 10v5.5M13 16.5q5-3 9.5 2.5",
    },
    mountains: {
      body: "M1 19l8.5-14.5l5.2 8.7l2.6-3.9l5.7 9.7z",
      lines: "M9.5 4.5l.8 5.5l-1.6 3l1.8 3.5M14.7 13.2l2 3.5",
    },
    peak: { body: "M2 19.5l10-16l10 16z", lines: "M7.6 10.6l2.4 2l2-2.6l2 2.6l2.4-2" },
    volcano: {
      body: "M2.5 20l7-10.5h5l7 10.5z",
      lines: "M8 12.5l2.5 2l1.5-2l1.5 3l2.5-3M12 7v-4M9 7l-2-2.5M15 7l2-2.5",
    },
    reeds: {
      body: "M10.9 6a1.1 1.1 0 0 1 2.2 0v3.2a1.1 1.1 0 0 1-2.2 0z",
      lines: "M12 16v-5.7M9.5 16q-.3-4-3.3-6.3M14.5 16q.3-4 3.3-6.3M3 16h18M6 19h4.5M13.5 19h5",
    },
    waves: { body: "", lines: wave(3, 10.5) + wave(8, 16.5) },
    shore: { body: "", lines: wave(5.4, 17.5) + "M3 12q9-5 18 0M8 7h.1M12 6h.1M16 7h.1" },
    dunes: {
      body: "M1.5 18q5-1.5 8.5-7q4 5.5 9 7z",
      lines: "M10 11q-.5 4 2.5 7M14 11.5q2-1 3.5-3.5q2 3.5 5 5M5 9.5h.1M8 7h.1",
    },
    rocks: { body: "M3 19l3-4.5l.8-7h6.2l.8 7l1.7 1l.6-4.5h3l.6 4.5l1.8 3.5z", lines: "M9 11v3.5M11.3 10v2" },
    "dead-tree": {
      body: "",
      lines: "M12 20v-9l-2-3.5v-3M12 14.5l-4.5-2.5l-1-3.5M12 12l4-3l.5-4M16 9l3 .2M7.5 12l-3 .5M7 20h10",
    },
    snow: {
      body: "",
      lines:
        "M12 4v16M5.1 8l13.8 8M5.1 16l13.8-8M10 5.2l2 2l2-2M10 18.8l2-2l2 2M5.1 10.4l2.7-.8l-.7-2.7M18.9 13.6l-2.7.8l.7 2.7M5.1 13.6l2.7.8l-.7 2.7M18.9 10.4l-2.7-.8l.7-2.7",
    },
    cave: { body: "M2 19l3-8l5-5h5l4.5 5.5l2.5 7.5h-6.5q0-8-3.5-8t-3.5 8z", lines: "M11 19v-3M13 19v-3" },
    village: { body: house(3, 19, 10, 7) + house(14.5, 19, 7, 4.5), lines: "M8 19v-3.5" },
    town: {
      body: house(1.5, 20, 7, 5) + "M8.5 20v-11l3.5-6l3.5 6v11z" + house(15.5, 20, 7, 5),
      lines: "M12 20v-3.5M12 10v2",
    },
    castle: {
      body: "M3 20v-15h2.5v2h1.5v-2h2.5v6h5v-6h2.5v2h1.5v-2h2.5v15z",
      lines: "M10 20v-3a2 2 0 0 1 4 0v3M6.2 10.5v2M17.8 10.5v2",
    },
    tower: {
      body: "M7.5 21l1-11.5l-1.5-2v-4h2.5v2h1.5v-2h2v2h1.5v-2h2.5v4l-1.5 2l1 11.5z",
      lines: "M12 11v2.5M12 21v-3",
    },
    ruins: { body: "M5 19v-11h-1.5v-3h9l-2 3h-2v11zM14.5 19v-8l2 1.5l1.5-.5v7z", lines: "M2.5 19h19" },
    temple: { body: "M3 9.5l9-5.5l9 5.5z", lines: "M6 9.5v8M10 9.5v8M14 9.5v8M18 9.5v8M4.5 17.5h15M3 20h18" },
    camp: { body: "M2.5 19l9.5-13l9.5 13z", lines: "M9 19l3-6l3 6M10.5 4l1.5 2l1.5-2" },
  })
);
