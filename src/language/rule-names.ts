/** The two rules that Wildmarch looks for by name. The manual promises these names. */

/** Roll day runs it, and a forecast plays it unless it is told another. */
export const DAY_RULE_NAME = "day";

/** It gives the days that a step takes, for planning routes. */
export const TRAVEL_RULE_NAME = "travel-days";
