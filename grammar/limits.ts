/** Bounds on what one note or run may ask for. The manual's page on state lists them. */
export const LIMITS = {
  blockLines: 20_000,
  lineLength: 20_000,
  /** Brackets, operators in a chain, and indentation. */
  nesting: 100,
  callDepth: 100,
  runSteps: 1_000_000,
  /** Lines and rolls that one run may put in the journal. */
  runEntries: 20_000,
  diceInRoll: 1_000,
  dieSides: 1_000_000,
  listItems: 250_000,
  textLength: 100_000,
  mapHexes: 1_000_000,
  /** The furthest column or row from 0. */
  hexReach: 9_999,
  /** How many outcomes of a rule are counted exactly. With more, its odds are simulated. */
  oddsPaths: 200_000,
  /** Days that a forecast plays of a trip that does not end. */
  forecastDays: 365,
  thingsInRun: 10_000,
  /** Hexes listed by all regions and paths together. */
  areaHexes: 2_000_000,
} as const;
