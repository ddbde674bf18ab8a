import { readPage } from "./page";

/** The ids of the records in the text of a journal note. */
export const recordIds = (text: string): string[] =>
  readPage(text).flatMap(({ record }) => (typeof record === "object" ? record.id : []));
