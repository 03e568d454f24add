/** JSON.parse takes any depth, but whatever walks its result by recursion would overflow the stack. */
export const MAX_NESTING = 200;

export function isNestedTooDeeply(value: unknown, levels = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isNestedTooDeeply(member, levels - 1));
}
