import type { Program } from "../../../language/program";
import type { LiveVault } from "../../../vault/live-vault";
import { readNote } from "../../../vault/notes/note";
import { Draft } from "./draft";

/** Keeps the last draft that was checked. Only one note is typed in at a time. */
export class Drafts {
  private latest?: { draft: Draft; text: string; revision: number };

  constructor(private readonly vault: LiveVault) {}

  of(path: string, text: string): Draft {
    const known = this.latestFor(path);
    if (known && this.latest?.text === text) return known;
    const draft = new Draft(this.vault.campaigns.of(path), readNote(path, text));
    this.latest = { draft, text, revision: this.vault.revision };
    return draft;
  }

  /** The program as of the last pause in typing. It is cached, so it is cheap to ask for between keystrokes. */
  latestProgram(path: string): Program {
    return (this.latestFor(path) ?? this.vault.campaigns.of(path)).program;
  }

  private latestFor(path: string): Draft | undefined {
    const { latest } = this;
    return latest?.revision === this.vault.revision && latest.draft.note.path === path ? latest.draft : undefined;
  }
}
