/**
 * The user's own arguments, without the flags that `take` accepts. `pattern` captures a flag, and then its value if
 * that is attached to it. Nothing after `--` is a flag.
 */
export function withoutTakenFlags(
  given: readonly string[],
  pattern: RegExp,
  take: (flag: string, value: string) => boolean,
): string[] {
  const kept: string[] = [];
  const rest = [...given];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, flag, attached] = pattern.exec(arg) ?? [];
    const value = attached ?? rest[0];
    const taken = flag !== undefined && value !== undefined && take(flag, value);
    if (!taken) kept.push(arg, ...(arg === '--' ? rest.splice(0) : []));
    else if (attached === undefined) rest.shift();
  }
  return kept;
}
