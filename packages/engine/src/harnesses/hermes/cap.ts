/** A stretch of the prompt. Without `path` it is Hermes's own, such as a heading. */
export interface Stretch {
  readonly path?: string;
  /** Hermes counts code points, so a string's length would be wrong for emoji. */
  readonly characters: readonly string[];
}

/** About the length of the note that Hermes puts in place of what it cuts. */
const CUT_NOTE = { characters: Array.from(' '.repeat(200)) };

export const stretchOf = (text: string, path?: string): Stretch => ({ path, characters: Array.from(text) });

function slice(stretches: readonly Stretch[], start: number, end: number): Stretch[] {
  let offset = 0;
  return stretches.map(({ path, characters }) => {
    const kept = characters.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += characters.length;
    return { path, characters: kept };
  });
}

/** Of a text over the cap, Hermes keeps 70% of the cap from its start and 20% from its end. */
export function capped(stretches: readonly Stretch[], cap: number): readonly Stretch[] {
  const length = stretches.reduce((sum, { characters }) => sum + characters.length, 0);
  if (length <= cap) return stretches;
  const head = slice(stretches, 0, Math.floor(cap * 0.7));
  return [...head, CUT_NOTE, ...slice(stretches, length - Math.floor(cap * 0.2), length)];
}

/** The parts of one file that are left. */
export const partsOf = (stretches: readonly Stretch[], path: string): string[] =>
  stretches.filter((one) => one.path === path && one.characters.length).map(({ characters }) => characters.join(''));
