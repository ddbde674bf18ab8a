/** How many cases a soak or a property test tries: `usual` in every run, and `full` under `npm run test:long`. */
export const soakSize = (usual: number, full: number) => (process.env.WILDMARCH_SOAK ? full : usual);
