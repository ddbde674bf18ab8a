import type { History } from "../vault/journal/run-index";
import type { Session } from "../vault/session";
import type { References } from "./references";

/** Whatever writes is given the reference itself, so that it is refused if the campaign has gone in the meantime. */
export function playPart(session: Session, refs: References) {
  return {
    scriptFor: session.scriptFor.bind(session),
    roll: refs.taking(session.roll.bind(session)),
    replay: refs.taking(session.replay.bind(session)),

    start: session.start.bind(session),
    commit: session.commit.bind(session),
    addToJournal: session.addToJournal.bind(session),
    edit: session.edit.bind(session),
    makeHome: session.makeHome.bind(session),
    switchParty: session.switchParty.bind(session),

    paused: refs.taking(session.paused.bind(session)),
    waiting: refs.taking(session.waiting.bind(session)),
    draft: refs.taking(session.draft.bind(session)),
    resume: session.resume.bind(session),
    abandon: session.abandon.bind(session),

    undoable: session.undoable.bind(session),
    undo: session.undo.bind(session),
    redo: session.redo.bind(session),
    amend: session.amend.bind(session),
    history: refs.taking(
      (campaign): History => ({
        runs: (filter) => session.history(campaign).runs(filter),
        find: (id) => session.history(campaign).find(id),
        undoable: () => session.history(campaign).undoable(),
        lastPlayed: () => session.history(campaign).lastPlayed(),
        playedInside: (id) => session.history(campaign).playedInside(id),
        redoable: () => session.history(campaign).redoable(),
      })
    ),

    mismatches: refs.taking(session.mismatches.bind(session)),
    rivals: session.rivals.bind(session),
    letStand: session.letStand.bind(session),
    restoreHomes: session.restoreHomes.bind(session),
    keepHomes: session.keepHomes.bind(session),
  };
}
