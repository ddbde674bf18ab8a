/** Where a path is after a file or a folder was renamed, if that moved it. */
export const renamedPath = (path: string, from: string, to: string): string | undefined =>
  path === from || path.startsWith(`${from}/`) ? to + path.slice(from.length) : undefined;
