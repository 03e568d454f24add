/** Each function names the setting that applies, or returns undefined. */
export interface Switches {
  /** `names` are the one in its front matter and that of its folder. Harnesses differ in which they go by. */
  readonly skill?: (names: readonly string[]) => string | undefined;
  /** Set where the user wants no skills at all in this harness. */
  readonly allSkills?: string;
  /** A file that its model may not read. */
  readonly file?: (path: string) => string | undefined;
  /** A file that the user does not want it to load as instructions. */
  readonly instructions?: (path: string) => string | undefined;
  /** Set where the user does not want this harness to start the project's servers. */
  readonly projectServers?: string;
}
