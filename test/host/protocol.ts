/** What the server and the page say to each other. */

export type Profile = "0.15" | "1.x" | "phone";
export type Theme = "light" | "dark";
export type Mode = "reading" | "live" | "source";

export interface PageConfig {
  profile: Profile;
  theme: Theme;
  /** Enable the plugin after the layout is ready, as when it is first switched on. */
  enableLate: boolean;
  /** False removes BigInt, as on iOS 12 and 13. */
  bigInt: boolean;
  /** Whether Live Preview keeps a block alive while the cursor is in it or it is out of sight. */
  reuseWidgets: boolean;
  /** Look for changes to the folder every second. */
  watch: boolean;
}

/** A file or folder. Text files come with their text. */
export interface Entry {
  path: string;
  folder: boolean;
  mtime: number;
  size: number;
  text?: string;
}

export type DiskRequest =
  | { op: "scan"; known: Record<string, number> }
  | { op: "write"; path: string; text: string }
  | { op: "writeBinary"; path: string; bytes: number[] }
  | { op: "mkdir" | "remove"; path: string }
  | { op: "rename"; path: string; to: string };

export interface DiskReply {
  entries?: Entry[];
  error?: string;
}
