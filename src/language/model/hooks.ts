import type { Hook } from "../../../grammar/syntax";
import { cached, groupBy } from "../../common/collections";
import { compileHook, RuleBody } from "../compile/rule";
import type { Thing } from "../data/values";
import type { Declared } from "../notes/catalog";
import type { Program } from "../program";

/** The kinds whose blocks can hold hooks. A rulebook's count as the campaign's own. */
export const HOOK_OWNERS = ["campaign", "rulebook", "party", "terrain", "region", "path", "hex"];

export interface EventHooks {
  everywhere: RuleBody[];
  ofCampaign: RuleBody[];
  /** Whether any party or place has one. */
  local: boolean;
  byThing: Map<Thing, RuleBody[]>;
}

export class Hooks {
  private readonly everywhere: Map<string, Declared<Hook>[]>;
  private readonly ofCampaign: Map<string, Declared<Hook>[]>;
  private readonly local = new Set<string>();
  private readonly events = new Map<string, EventHooks>();

  constructor(private readonly program: Program) {
    const owned: Declared<Hook>[] = [];
    for (const { node, path } of program.declared("thing")) {
      for (const hook of node.hooks) {
        if (node.kind.key === "campaign" || node.kind.key === "rulebook") owned.push({ node: hook, path });
        else this.local.add(this.eventOf({ node: hook, path }));
      }
    }
    for (const layer of program.layers)
      for (const event of layer.hexHooks.keys())
        for (const node of layer.hexHooks.get(event)) this.local.add(this.eventOf({ node, path: layer.folder }));
    this.everywhere = groupBy(program.declared("hook"), (hook) => this.eventOf(hook));
    this.ofCampaign = groupBy(owned, (hook) => this.eventOf(hook));
  }

  has(event: string): boolean {
    return this.everywhere.has(event) || this.ofCampaign.has(event) || this.local.has(event);
  }

  on(event: string): EventHooks {
    return this.events.get(event) ?? this.gather(event);
  }

  of(thing: Thing, event: string, hooks: EventHooks): RuleBody[] {
    return cached(hooks.byThing, thing, () =>
      this.compile(
        thing.declarations.flatMap(({ node, path }) =>
          node.hooks
            .filter((hook) => this.eventOf({ node: hook, path }) === event)
            .map((hook) => ({ node: hook, path }))
        )
      )
    );
  }

  private eventOf(hook: Declared<Hook>): string {
    const { event, rule } = hook.node;
    return rule ? `${event} ${this.program.builtInNames.keyOf("rule", rule.key, hook)}` : event;
  }

  private gather(event: string): EventHooks {
    const [everywhere, ofCampaign] = [this.everywhere, this.ofCampaign].map((hooks) =>
      this.compile(hooks.get(event) ?? [])
    );
    const hooks = { everywhere, ofCampaign, local: this.local.has(event), byThing: new Map() };
    this.events.set(event, hooks);
    return hooks;
  }

  private compile(hooks: Declared<Hook>[]): RuleBody[] {
    return hooks.map((hook) => compileHook(this.program, hook));
  }
}
