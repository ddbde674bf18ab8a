import { expect } from "vitest";
import { continueScript, withDrafts } from "../../src/engine/script";
import { outsideJournal } from "../support/vault";

export const fenced = (code: string) => `\`\`\`wildmarch\n${code.trim()}\n\`\`\`\n`;

export const PARTY = "Company of the Lamp.md";
export const DAY_ONE = "Journal/Company of the Lamp/Day 001.md";

/** The day that the manual works through, in the example campaign. */
export const WORKED_DAY = { answers: { way: "southeast" }, dice: [4, 2, 1, 1, 2, 3, 5] };

export const stateOf = (vault) => outsideJournal(vault.files.snapshot());

export async function expectDone(pending) {
  const result = await pending;
  expect(result.message ?? result.status).toBe("done");
  return result;
}

export const retype = (vault, path, from, to) => {
  expect(vault.text(path)).toContain(from);
  return vault.write(path, vault.text(path).replace(from, to));
};

/** Goes on from the oldest pause, with these answers by name and the rest as offered. */
export function goOn(vault, answers = {}) {
  const { session, campaign } = vault;
  const [{ id, outcome }] = session.paused(campaign);
  const drafts = (outcome.pause.questions ?? []).flatMap(({ key, name }) =>
    name in answers ? [[key, answers[name]]] : []
  );
  const drafted = session.draft(campaign, id, withDrafts(outcome.script, Object.fromEntries(drafts))).outcome;
  return session.resume(campaign, id, continueScript(drafted.script, drafted.pause));
}
