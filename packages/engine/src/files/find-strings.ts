function placesOf(found: string, text: string): { found: string; at: number }[] {
  const places = [];
  for (let at = text.indexOf(found); at >= 0; at = text.indexOf(found, at + 1)) places.push({ found, at });
  return places;
}

/**
 * Returns a search for all of `strings` at once, which lists each place where one occurs, from left to right. Its cost
 * follows the text and the number of different lengths, so thousands of strings cost about as much as a few.
 */
export function stringFinder(strings: Iterable<string>): (text: string) => { found: string; at: number }[] {
  const wanted = new Set(strings);
  const [only] = wanted;
  if (only && wanted.size === 1) return (text) => placesOf(only, text);
  const lengthsByStart = new Map<string, Set<number>>();
  for (const one of wanted)
    lengthsByStart.set(one.charAt(0), (lengthsByStart.get(one.charAt(0)) ?? new Set<number>()).add(one.length));
  return (text) => {
    const places = [];
    for (let at = 0; wanted.size && at < text.length; at++)
      for (const length of lengthsByStart.get(text.charAt(at)) ?? []) {
        const found = text.slice(at, at + length);
        if (found.length === length && wanted.has(found)) places.push({ found, at });
      }
    return places;
  };
}
