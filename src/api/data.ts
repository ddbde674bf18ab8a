/** The plain data that crosses the entry, and the stateless functions that read it or make changed copies of it. */

// Notes and code
export { tokensOf } from "../../grammar/editor/highlight";
export type { Token } from "../../grammar/editor/highlight";
export { opensBlock } from "../../grammar/lines/opens-block";
export type {
  Button,
  CardDeclaration,
  Declaration,
  Fix,
  ForecastDeclaration,
  Hook,
  RuleDeclaration,
  ScaleDeclaration,
  Show,
  SourceLine,
  Span,
  StatsDeclaration,
  StatSyntax,
  TableDeclaration,
} from "../../grammar/syntax";
export { BUILT_IN_FOLDER, folderOf, isBuiltIn, noteName, rulebookOf } from "../language/notes/note-source";
export type { NoteBlock } from "../language/notes/note-source";
export { faultInName } from "../vault/edits/note-lines";
export type { VaultFiles } from "../vault/files";
export { fileName, isNote } from "../vault/notes/paths";
export { STRAY_BYTE, withoutBom } from "../vault/notes/text";
export { rulebookNames, starterNames, starterNotes } from "../rulebooks";

// Problems and errors
export { WrongInput } from "../engine/run/wrong-input";
export { Failure, problemText } from "../language/problem";
export type { Place, Problem } from "../language/problem";
export { causeOf, FileError } from "../vault/notes/vault-cache";

// Play
export { newSeed } from "../dice/random";
export { changeText, changeWords } from "../engine/change-words";
export type {
  Answer,
  Change,
  Choice,
  Die,
  Input,
  Line,
  Outcome,
  Pause,
  Question,
  Roll,
  ThingRef,
} from "../engine/outcome";
export type { PlayOptions } from "../engine/play";
export type { NamedAnswers } from "../engine/run/given";
export { continueScript, rerolled, skippingPauses, stepBack, withDrafts, withFaces } from "../engine/script";
export type { Action, Script } from "../engine/script";
export { unmarked } from "../language/data/text";
export type { FormFold } from "../language/runtime/machine";
export type { Mismatch } from "../vault/homes/mismatch";
export type { History } from "../vault/journal/run-index";
export { recordIds } from "../vault/journal/record-ids";
export { RESTARTED } from "../vault/result";
export type { CampaignRef, Decisions, OpenRun, Result, ResultStatus, Run } from "../vault/result";

// Cards
export { chanceText, chanceValue } from "../dice/chance";
export type { Chance } from "../dice/chance";
export { meanText } from "../dice/odds";
export { refOf } from "../engine/views/cards";
export { DAY_RULE_NAME } from "../language/rule-names";
export type { OddsView, Placed, Shown, StatView, TableCard, ThingCard, Viewpoint } from "../engine/views/view-models";
export { findRollAnchors } from "../features/inline-rolls/core/find-anchors";
export type { RollAnchorMatch } from "../features/inline-rolls/core/find-anchors";
export type { ListedTable } from "../vault/table-list";

// The map
export { importSummary } from "../features/import/core/import";
export type { ImportSource } from "../features/import/core/imported";
export type { MapEdit } from "../features/map/core/edits";
export type { MapOutline } from "../features/map/core/outline";
export type { RoutePlan } from "../features/map/core/route-plan";
export { IMAGE_BOX_FORM, readImageBox } from "../language/model/map";

// The editor, forecasts and set-up
export type { Completion } from "../features/editor-help/core/completions";
export type { Explanation } from "../features/editor-help/core/explain";
export type { Overridden } from "../features/editor-help/core/overridden";
export type { TypedNote } from "./editor";
export { USUAL_TRIPS } from "../features/forecast/core/forecast";
export type { ForecastView, TripDay } from "../features/forecast/core/forecast";
export type { ForecastRequest } from "../features/forecast/core/plan";
export type { FixedAnswers } from "../features/forecast/core/questions";
export type { RunningForecast } from "./forecast";
export { campaignTitle } from "../features/setup/core/new-campaign";
export type { CampaignOptions } from "../features/setup/core/new-campaign";
