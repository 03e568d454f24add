import type { Catalog } from '../catalog/catalog';
import type { Scope } from '../resolve/layers';
import { mentionsIn, namesWord } from './mentions';
import { runnersIn } from './test-runners';

/** What a sentence says that NAME is, if it starts by saying so. */
function claimAbout(sentence: string, name: string): string | undefined {
  const start = sentence.replace(/^(the|our) /i, '');
  if (!start.toLowerCase().startsWith(name.toLowerCase())) return undefined;
  return /^(?: command| server| host)?(?::| =| is now| is| 是)\s*(.+)/i.exec(start.slice(name.length))?.[1];
}

/**
 * The key of a binding or fact that a sentence gives another value.
 * It is quicker to speak up than the checks of native files, since its only effect is that the sentence is left out.
 */
export function contradictedBy(catalog: Catalog, { candidates }: Scope, sentence: string): string | undefined {
  return [...candidates.values()].find((candidate) => {
    const { id, expired } = candidate;
    if (expired) return false;
    if (candidate.kind === 'binding') {
      const claimsHost = /^`?[a-z]+[\d_.-][\w.-]*\w/i.test(claimAbout(sentence, id) ?? '');
      return (
        namesWord(sentence, id) &&
        !namesWord(sentence, candidate.value.resource) &&
        (claimsHost || mentionsIn(catalog, sentence).length > 0)
      );
    }
    if (candidate.kind !== 'fact' || typeof candidate.value !== 'string' || sentence.includes(candidate.value))
      return false;
    const said = runnersIn(sentence);
    const known = runnersIn(candidate.value);
    return (
      claimAbout(sentence, id) !== undefined ||
      (id === 'test' && said.length > 0 && !said.some((runner) => known.includes(runner)))
    );
  })?.key;
}
