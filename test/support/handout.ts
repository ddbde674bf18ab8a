import { writeHandout } from "../../src/features/handout/core/write";
import { MemoryFiles, TestVault } from "./vault";

/** The two files of a party's handout, by default the playing party's. */
export async function handoutFor({ session, campaign }: TestVault, party = campaign.playing() ?? "") {
  const files = new MemoryFiles({});
  await writeHandout(files, "", session.history(campaign), campaign, party);
  return { recap: files.snapshot()["recap.md"], map: files.snapshot()["map.svg"] };
}
