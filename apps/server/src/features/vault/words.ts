/** Scripts that put no spaces between words. */
export const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;

// No negation and no word of order is among these: they change what a sentence says.
const FILLER = new Set(
  'a an the this that these those is are was be it its i me my we our you your user users they their please to of in on at for with and or do does how what when can should use using 的 了 是 我 用户 请 如何 怎么'.split(
    ' ',
  ),
);

let segmenter: Intl.Segmenter | undefined;

/** The words of a text in lower case, without those that say nothing. */
export function wordsOf(text: string, filler: ReadonlySet<string> = FILLER): string[] {
  const runs =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]s?/g, '')
      .match(/[\p{L}\p{N}\p{M}]+[+#]*/gu) ?? [];
  const split = (run: string) =>
    [...(segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })).segment(run)].map(({ segment }) => segment);
  return runs.flatMap((run) => (UNSPACED.test(run) ? split(run) : run)).filter((word) => !filler.has(word));
}

/** Enough to let "deploys", "deployed" and "deploying" meet. */
export const stem = (word: string): string =>
  word.length < 4
    ? word
    : word.replace(/(?<=...)(ments?|ing|ed|es|(?<!s)s|e)$/, '').replace(/([b-df-hj-np-tv-z])\1$/, '$1');

/** The first few words of a text, as a file name. */
export const fileStem = (text: string): string =>
  [...wordsOf(text).slice(0, 4).join('-').replace(/[+#]/g, '')].slice(0, 32).join('').replace(/-$/, '') || 'untitled';
