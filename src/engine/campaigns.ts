import { nameKey } from "../../grammar/names";
import type { ThingDeclaration } from "../../grammar/syntax";
import { cached } from "../common/collections";
import { withoutRepeats } from "../language/check";
import { byPlace, Catalog, Declared, hexOfNote, placeOf } from "../language/notes/catalog";
import type { Rulebooks } from "../language/notes/layers";
import {
  BUILT_IN_FOLDER,
  folderOf,
  isBuiltIn,
  NoteSource,
  rulebookOf,
  NoteLookup,
} from "../language/notes/note-source";
import { thingsIn } from "../language/notes/stamps";
import { Problem, problemAt } from "../language/problem";
import { placeWords } from "../language/suggest";
import { Campaign } from "./campaign";

type Owner = Declared<ThingDeclaration>;

const ownersIn = (note: NoteSource | undefined): Owner[] =>
  note?.blocks.length
    ? thingsIn(note).flatMap((node) =>
        node.kind.key === "campaign" || node.kind.key === "rulebook" ? { node, path: note.path } : []
      )
    : [];

const isRulebook = ({ catalog }: Campaign): boolean => catalog.owner?.node.kind.key === "rulebook";
const keyOf = ({ catalog }: Campaign): string => nameKey(catalog.owner?.node.title.text ?? "");
const parentOf = (folder: string): string => folderOf(folder.slice(0, -1));

/** Sorts a vault's notes into campaigns and rulebooks, by the folders that those cover. */
export class Campaigns {
  private readonly notes = new Map<string, NoteSource>();
  /** The `campaign` and `rulebook` blocks in each folder. The first is the one that covers it. */
  private readonly owners = new Map<string, Owner[]>();
  private readonly byFolder = new Map<string, Campaign>();
  private readonly builtIn = new Map<string, Campaign | null>();
  private readonly root: Campaign;

  constructor(private readonly lookup: NoteLookup) {
    this.root = this.open("");
    this.byFolder.set("", this.root);
  }

  put(note: NoteSource): void {
    this.change(note.path, note);
  }

  remove(path: string): void {
    this.change(path, undefined);
  }

  /** The campaign that a path belongs to. A rulebook's notes belong to a campaign that includes it, or else to itself. */
  of(path: string): Campaign {
    if (isBuiltIn(path)) return this.builtInNamed(rulebookOf(path)) ?? this.root;
    const own = this.covering(folderOf(path));
    if (!isRulebook(own)) return own;
    const users = this.all().filter((campaign) => campaign.program.layers.includes(own.catalog));
    return users.filter(({ folder }) => path.startsWith(folder)).pop() ?? users[0] ?? own;
  }

  /**
   * Every campaign. A vault with no `campaign` block is one campaign. Otherwise the notes outside all campaigns make
   * one more, if they have a party.
   */
  all(): Campaign[] {
    const declared = [...this.byFolder.values()].filter((each) => each.catalog.owner && !isRulebook(each));
    const loose =
      !declared.includes(this.root) &&
      (!declared.length || (this.root.catalog.general.size > 0 && this.root.parties().length > 0));
    return [...(loose ? [this.root] : []), ...declared].sort((a, b) => (a.folder < b.folder ? -1 : 1));
  }

  problems(): Problem[] {
    const checked = [...this.byFolder.values()].filter((each) => this.of(`${each.folder}.md`) === each);
    return withoutRepeats([...this.crowding(), ...checked.flatMap((campaign) => campaign.problems())]);
  }

  /** The problems of one note, without checking the others. */
  problemsIn(path: string): Problem[] {
    return [...this.crowding().filter((problem) => problem.path === path), ...this.of(path).problemsIn(path)];
  }

  /**
   * The rulebook of this name that serves a folder: its campaign's own copy, a copy outside every campaign, or the
   * built-in one. Another campaign's serves only when there is none of those, as with a rulebook that a GM wrote.
   */
  rulebookFor(key: string, folder: string): Campaign | undefined {
    if (isBuiltIn(folder)) return this.builtInNamed(key) ?? undefined;
    const copies = [...this.byFolder.values()].filter((each) => isRulebook(each) && keyOf(each) === key);
    const within = (campaign: string | undefined): Campaign | undefined =>
      copies.find((each) => this.lookup.campaignFolderOf(each.folder) === campaign);
    return within(this.lookup.campaignFolderOf(folder)) ?? within(undefined) ?? this.builtInNamed(key) ?? copies[0];
  }

  private crowding(): Problem[] {
    return [...this.owners.values()].flatMap(([first, ...others]) =>
      others.map((other) => {
        const { kind, title } = first.node;
        const taken = `This folder already belongs to the ${kind.key} "${title.text}" (${placeWords(placeOf(first))}).`;
        return problemAt(placeOf(other), `${taken} Move this ${other.node.kind.key} to a folder of its own.`);
      })
    );
  }

  private open(folder: string): Campaign {
    const library: Rulebooks = {
      find: (key) => this.rulebookFor(key, folder)?.catalog,
      builtIn: (key) => this.builtInNamed(key)?.catalog,
      names: () => [
        ...new Set([...this.lookup.rulebookNames(), ...[...this.byFolder.values()].filter(isRulebook).map(keyOf)]),
      ],
    };
    return new Campaign(new Catalog(folder), library, this.lookup);
  }

  private builtInNamed(key: string): Campaign | null {
    return cached(this.builtIn, key, () => {
      const notes = this.lookup.rulebook(key);
      if (!notes) return null;
      const campaign = this.open(`${BUILT_IN_FOLDER}${key}/`);
      [campaign.catalog.owner] = notes.flatMap(ownersIn);
      for (const note of notes) campaign.catalog.put(note);
      return campaign;
    });
  }

  private covering(folder: string): Campaign {
    return this.byFolder.get(folder) ?? this.covering(parentOf(folder));
  }

  /** Puts a note in a campaign's catalog or takes it out. Returns whether the catalog has it now or had it before. */
  private file({ catalog }: Campaign, path: string, note: NoteSource | undefined): boolean {
    const was = catalog.notes.has(path);
    const matters =
      note !== undefined &&
      (note.blocks.length > 0 || note.stamp !== undefined || hexOfNote(note, catalog.folder) !== undefined);
    if (matters) catalog.put(note);
    else catalog.remove(path);
    return was || matters;
  }

  private change(path: string, after: NoteSource | undefined): void {
    const before = this.notes.get(path);
    if (after) this.notes.set(path, after);
    else this.notes.delete(path);
    const owners = ownersIn(after);
    if (owners.length || ownersIn(before).length) this.changeOwners(path, owners);
    const home = this.covering(folderOf(path));
    const matters = this.file(home, path, after);
    for (const campaign of this.byFolder.values())
      campaign.noteChanged(path, before, after, matters && (campaign === home || isRulebook(home)));
  }

  private changeOwners(path: string, fresh: Owner[]): void {
    const folder = folderOf(path);
    const rank = (owner: Owner): number => Number(owner.node.kind.key === "rulebook");
    const owners = [...(this.owners.get(folder) ?? []).filter((owner) => owner.path !== path), ...fresh];
    owners.sort((a, b) => rank(a) - rank(b) || byPlace(a, b));
    if (owners.length) this.owners.set(folder, owners);
    else this.owners.delete(folder);
    const former = this.covering(folder);
    const wasCampaign = former.catalog.owner !== undefined && !isRulebook(former);
    if (owners.length && former.folder !== folder) this.byFolder.set(folder, this.open(folder));
    if (!owners.length && folder) this.byFolder.delete(folder);
    const present = this.covering(folder);
    if (present.folder === folder) [present.catalog.owner] = owners;
    if (present === former && wasCampaign && owners.length && !isRulebook(present)) return;
    for (const [each, note] of present === former ? [] : this.notes) {
      if (!each.startsWith(folder) || this.covering(folderOf(each)) !== present) continue;
      former.catalog.remove(each);
      this.file(present, each, note);
    }
    for (const campaign of [former, ...this.byFolder.values()]) campaign.invalidate();
  }
}
