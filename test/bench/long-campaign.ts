import { type Notes, openVault } from "../support/vault";

export const PARTY = "The Bellbearers.md";

export async function expectDone(pending) {
  const result = await pending;
  if (result.status !== "done") throw new Error(result.message);
}

/** Every hex note has state, and every other one a block too. */
function hexNotes(): Notes {
  const notes: Notes = {};
  for (let index = 0; index < 10_000; index++) {
    const id = `${20 + Math.floor(index / 100)}.${20 + (index % 100)}`;
    const block = index % 2 ? `\n\`\`\`wildmarch\nhex ${id} Place ${index}\n  terrain: forest\n\`\`\`\n` : "";
    const prose = `A mile of thorn and chalk, south of [[Rumours|the ${index}th stone]]. `.repeat(4);
    notes[`Hexes/${id}.md`] = `---\nwildmarch: hex ${id}\ntags: [hex]\n---\n${prose}\n${block}`;
  }
  return notes;
}

/** What to add to a starter: 10,000 hex notes, and 1,000 days that a party since retired really played. */
export async function yearsOfPlay(starter: Notes): Promise<Notes> {
  const party = starter[PARTY].replaceAll("The Bellbearers", "Elders");
  const vault = await openVault({ ...starter, "Elders.md": party });
  const fresh = vault.files.snapshot();
  for (let day = 1; day <= 1000; day++) {
    if (day % 5 === 0) {
      for (const [path, text] of Object.entries(fresh)) await vault.write(path, text);
      await vault.write(
        "Elders.md",
        party.replace(/^(---\n)?/, (opening) => `---\nday: ${day}\n${opening ? "" : "---\n"}`)
      );
    }
    await expectDone(vault.run("day", { party: "Elders", keepEdits: true }));
  }
  const retired = "```wildmarch\nparty Elders\n  retired: true\n```\n";
  for (const [path, text] of Object.entries({ ...starter, "Elders.md": retired })) await vault.write(path, text);
  await expectDone(vault.session.keepHomes(vault.campaign));
  const made = Object.entries(vault.files.snapshot()).filter(([path]) => !(path in starter));
  return { ...Object.fromEntries(made), ...hexNotes() };
}
