/** Leaves `Math.random` to the plugin, whose dice would otherwise depend on how often a note was drawn. */
export const uniqueId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("");
