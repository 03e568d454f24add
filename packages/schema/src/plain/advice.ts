import { distance } from 'fastest-levenshtein';

/** zod gives an issue one string, so a message and its fix travel as two lines. */
export const advice = (message: string, fix: string): string => `${message}\n${fix}`;

export function splitAdvice(text: string): { message: string; fix: string | undefined } {
  const [message = '', fix] = text.split('\n');
  return { message, fix };
}

/** The known name that `typed` most likely meant, if any is close enough to be a slip. */
export function nearest(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const name of known) {
    const apart = distance(typed.toLowerCase(), name.toLowerCase());
    if (apart < bestDistance && apart < Math.max(typed.length, name.length)) {
      best = name;
      bestDistance = apart;
    }
  }
  return best;
}

/** "Did you mean …?" when there is a near name, else `otherwise`. */
export function suggest(typed: string, known: Iterable<string>, otherwise: string): string {
  const name = nearest(typed, known);
  return name === undefined ? otherwise : `Did you mean "${name}"?`;
}
