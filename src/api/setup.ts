import { aboutRulebook, createCampaign, createStarterCampaign } from "../features/setup/core/create";
import type { CampaignOptions } from "../features/setup/core/new-campaign";
import { pastedTableCode } from "../features/setup/core/pasted-code";
import { SAMPLES } from "../features/setup/core/samples";
import type { Session } from "../vault/session";
import type { References } from "./references";

export function setupPart(session: Session, refs: References) {
  return {
    aboutRulebook: (name: string) => aboutRulebook(session.vault.lookup, name),
    createCampaign: (options: CampaignOptions) => createCampaign(session, options),
    createStarter: (rulebook: string) => createStarterCampaign(session, rulebook),
    copyRulebook: session.copyRulebook.bind(session),
    samples: () => SAMPLES.map(({ name, help }) => ({ name, help })),
    sampleLines: refs.taking(
      ({ program }, name: string) => SAMPLES.find((each) => each.name === name)?.lines(program) ?? []
    ),
    tableFromLines: refs.taking(({ program }, text: string) => pastedTableCode(program, text)),
  };
}
