import { matchesGlob, type Trigger, unique } from '@bindery/engine';
import { stemEnglishWord, SCRIPT_WITHOUT_SPACES, significantWordsOf } from '../words';

/** A pasted diff says little about the task, and would trigger everything. */
const READ_CHARACTERS = 20_000;
const SHARED_WORDS = 2;

const quoted = (words: readonly string[]) =>
  words
    .slice(0, 3)
    .map((word) => `"${word}"`)
    .join(', ');

/** Plain word rules, so that the same prompt always brings in the same items, for a reason that can be shown. */
export function createPromptMatcher(whole: string): Trigger {
  const prompt = whole.slice(0, READ_CHARACTERS).normalize('NFKC');
  const stems = significantWordsOf(prompt).map(stemEnglishWord);
  const sequence = ` ${stems.join(' ')} `;
  const present = new Set(stems);
  const paths = unique(prompt.match(/[\w@.-]*[/.][\w@./-]*\w/g) ?? []).map((path) => path.replace(/^\.\//, ''));
  const mentions = (phrase: string) => {
    const own = significantWordsOf(phrase).map(stemEnglishWord).join(' ');
    return SCRIPT_WITHOUT_SPACES.test(phrase)
      ? prompt.toLowerCase().includes(phrase.toLowerCase())
      : own !== '' && sequence.includes(` ${own} `);
  };
  const byKeywords = (keywords: readonly string[]) => {
    const found = keywords.filter(mentions);
    return found.length ? `the prompt mentions ${quoted(unique(found))}` : undefined;
  };
  const byDescription = (description = '') => {
    const shared = unique(significantWordsOf(description)).filter((word) => present.has(stemEnglishWord(word)));
    return shared.length >= SHARED_WORDS ? `the prompt shares ${quoted(shared)} with its description` : undefined;
  };

  return (candidate, { skill }) => {
    const name = candidate.id.replace(/.*\//, '');
    if (skill) return byKeywords([skill.name]) ?? byDescription(skill.description);
    if (candidate.kind === 'knowledge')
      return byKeywords([name, ...candidate.tags]) ?? byDescription(candidate.value.description);
    if (candidate.kind !== 'instruction') return undefined;
    const glob = candidate.value.globs?.find((one) =>
      paths.some((path) => matchesGlob(path, one.includes('/') ? one : `**/${one}`)),
    );
    return byKeywords(candidate.value.keywords ?? []) ?? (glob && `the prompt names a file that matches ${glob}`);
  };
}
