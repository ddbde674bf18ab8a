import { inOtherCampaign, NoteBlock } from "../language/notes/note-source";
import { builtInPage, ownNoteFor } from "../vault/notes/link-targets";
import { savedBlock, unsavedBlock } from "../vault/notes/saved-block";
import type { Session } from "../vault/session";

const NO_BLOCKS: readonly NoteBlock[] = [];

export function notesPart(session: Session) {
  const { vault } = session;
  const { lookup } = vault;
  const blocks = (path: string) => vault.note(path)?.blocks ?? NO_BLOCKS;
  return {
    open: vault.open.bind(vault),
    close: vault.close.bind(vault),
    refresh: vault.refresh.bind(vault),
    isReady: () => vault.ready,
    /** Grows each time that subscribers are told. */
    revision: () => vault.revision,
    subscribe: vault.subscribe.bind(vault),

    changed: vault.noteChanged.bind(vault),
    removed: vault.noteRemoved.bind(vault),
    renamed: vault.noteRenamed.bind(vault),
    holdWrites: vault.holdWrites.bind(vault),
    updateLinks: vault.updateLinks.bind(vault),
    edit: session.editNote.bind(session),

    paths: vault.paths.bind(vault),
    has: (path: string) => vault.note(path) !== undefined,
    text: vault.text.bind(vault),
    blocks,
    savedBlock: (path: string, source: string, line?: number) => savedBlock(blocks(path), source, line),
    unsavedBlock,

    inOtherCampaign: (path: string, from: string) => inOtherCampaign(lookup, path, from),
    ownNoteFor: (link: string, from: string) => ownNoteFor(lookup, link, from),
    builtInPage: (link: string, from: string) => builtInPage(lookup, link, from),
    rulebookPages: (name: string) => (lookup.rulebook(name) ?? []).map(({ path }) => path),
  };
}
