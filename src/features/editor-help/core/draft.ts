import type { Type } from "../../../language/data/types";
import type { NoteSource } from "../../../language/notes/note-source";
import type { Meaning } from "../../../language/observer";
import type { Place, Problem } from "../../../language/problem";
import type { Program } from "../../../language/program";
import type { Campaign } from "../../../engine/campaign";
import { inspectNote } from "./inspect";

export interface Mention {
  place: Place;
  meaning: Meaning;
  type: Type;
}

/** A note as it is being typed, checked against the rest of its campaign. */
export class Draft {
  readonly program: Program;
  readonly problems: Problem[];
  readonly mentions: Mention[] = [];

  constructor(readonly campaign: Campaign, readonly note: NoteSource) {
    const mention = (place: Place, meaning: Meaning, type: Type): void =>
      void (place.path === note.path && this.mentions.push({ place, meaning, type }));
    const { program, problems } = inspectNote(campaign, note, { mention });
    this.program = program;
    this.problems = problems;
  }
}
