import { stemmer } from 'stemmer';

/** Scripts that put no spaces between words. */
export const SCRIPT_WITHOUT_SPACES =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;

// No negation and no word of order is among these: they change what a sentence says.
const FILLER = new Set(
  'a an the this that these those is are was be it its i me my we our you your user users they their please to of in on at for with and or do does how what when can should use using 的 了 是 我 用户 请 如何 怎么'.split(
    ' ',
  ),
);

let segmenter: Intl.Segmenter | undefined;

/** The words of a text in lower case, without filler words such as "the". */
export function significantWordsOf(text: string, filler: ReadonlySet<string> = FILLER): string[] {
  const runs =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]s?/g, '')
      .match(/[\p{L}\p{N}\p{M}]+[+#]*/gu) ?? [];
  const split = (run: string) =>
    [...(segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })).segment(run)].map(({ segment }) => segment);
  return runs
    .flatMap((run) => (SCRIPT_WITHOUT_SPACES.test(run) ? split(run) : run))
    .filter((word) => !filler.has(word));
}

/** The part that related English words share: "deploys", "deployed" and "deployment" have one stem. */
export function stemEnglishWord(word: string): string {
  // Porter's algorithm alone keeps "deployment" apart from "deploy", and "payment" from "pay".
  const start = stemmer(word)
    .replace(/(?<=...)ment$/, '')
    .replace(/y$/, 'i');
  // Two letters say too little: "going" would match the keyword "go", and "iOS" would match "IO".
  return start.length > 2 ? start : word.replace(/(?<=...)s$/, '');
}

const GRAMMATICAL_ENDING = /^.?(ed|ing)s?$|(ments?|ie[sd]|ings?|e[sd]|[esy])$/;

/**
 * Equal only for the forms of one word, such as "dependency" and "dependencies". A stem is too coarse for that, since
 * "product" and "production" share one. A word without a vowel is an abbreviation, so "https" stays apart from "http".
 */
export function inflectionKeyOf(word: string): string {
  if (!/[aeiouy]/.test(word)) return word;
  const start = stemEnglishWord(word);
  return `${start}+${word.slice(start.length).replace(GRAMMATICAL_ENDING, '')}`;
}

/** The first few words of a text, as a file name. */
export const fileNameFromText = (text: string): string =>
  [...significantWordsOf(text).slice(0, 4).join('-').replace(/[+#]/g, '')].slice(0, 32).join('').replace(/-$/, '') ||
  'untitled';
