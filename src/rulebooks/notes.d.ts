declare module "virtual:rulebook-notes" {
  const textByPath: Record<string, string>;
  export default textByPath;
}
