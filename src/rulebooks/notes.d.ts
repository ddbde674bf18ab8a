declare module "virtual:rulebook-notes" {
  const rulebooks: {
    name: string;
    /** Its folders: `rules`, and `starter` if it has one. */
    parts: string[];
    /** The path and then the text of each note, parted by zeros, deflated and in base 91. */
    deflated: string;
  }[];
  export default rulebooks;
}
