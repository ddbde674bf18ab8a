import type { ThingDeclaration } from "../../../../grammar/syntax";
import type { NoteLookup, NoteSource } from "../../../language/notes/note-source";
import { thingsIn } from "../../../language/notes/stamps";
import { starterNotes } from "../../../rulebooks";
import { readNote } from "../../../vault/notes/note";
import { freeFolder } from "../../../vault/notes/paths";
import type { Result } from "../../../vault/result";
import type { Session } from "../../../vault/session";
import { campaignNotes, CampaignOptions, campaignTitle } from "./new-campaign";

const STARTER_FRONT = "Start here.md";

/** `front` is the note to open once the campaign is made. */
type Created = Result & { front: string };

const firstOfKind = (notes: NoteSource[], kind: string): ThingDeclaration | undefined =>
  notes.flatMap(thingsIn).find((thing) => thing.kind.key === kind);

/** The comment on a built-in rulebook's first line. */
export const aboutRulebook = (lookup: NoteLookup, name: string): string | undefined =>
  firstOfKind(lookup.rulebook(name) ?? [], "rulebook")?.help;

export async function createCampaign(session: Session, options: CampaignOptions): Promise<Created> {
  await session.vault.open();
  const { campaigns, lookup } = session.vault;
  const { program } = campaigns.of(lookup.rulebook(options.rulebook)?.[0].path ?? "");
  const result = await session.createNotes(
    freeFolder(lookup, campaignTitle(options.name)),
    campaignNotes(options, program)
  );
  return { ...result, front: result.paths[0] };
}

export async function createStarterCampaign(session: Session, rulebook: string): Promise<Created> {
  await session.vault.open();
  const notes = starterNotes(rulebook).map(([path, text]) => readNote(path, text));
  const folder = freeFolder(session.vault.lookup, firstOfKind(notes, "campaign")?.title.text ?? rulebook);
  return { ...(await session.createStarter(rulebook, folder)), front: folder + STARTER_FRONT };
}
