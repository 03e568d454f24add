export type Groups = Readonly<Record<string, string | undefined>>;

/** How much of an unquoted value a rule examines. The rest of a longer one is hidden with it. */
export const EXAMINED_LENGTH = 200;

export interface SecretRule {
  readonly rule: string;
  /** The secret is the group named `value`, so it needs the flags `dg`. Repeats are bounded, to keep scanning linear. */
  readonly pattern: RegExp;
  /** `rest` is what follows the value on its line, or the start of that. */
  readonly accept?: (value: string, groups: Groups, rest: string) => boolean;
}
