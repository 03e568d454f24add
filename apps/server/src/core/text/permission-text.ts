import { type PermissionRequest, splitAtInvisibleCharacters } from '@bindery/schema';
import type { TerminalPainter } from './terminal';

/** What cannot be seen, or changes how its neighbours look, is spelt out. */
const withVisibleCharacters = (text: string): string =>
  splitAtInvisibleCharacters(text)
    .map((part) => (part.isCode ? `<${part.text}>` : part.text))
    .join('');

/** The bar keeps the agent's text from passing for Bindery's own. */
const quotedLines = (text: string | undefined, paintLine = (line: string) => line): string[] =>
  text
    ? withVisibleCharacters(text.replace(/\n$/, ''))
        .split('\n')
        .map((line) => `  │ ${paintLine(line)}`)
    : [];

export function formatPermissionRequest(request: PermissionRequest, paint: TerminalPainter): string {
  const { profile, tool, subject, detail, diff, reason, redacted, covers } = request;
  const byMark: Partial<Record<string, (line: string) => string>> = { '+': paint.green, '-': paint.red };
  const paintDiffLine = (line: string) => byMark[line.charAt(0)]?.(line) ?? line;
  return [
    paint.yellow(withVisibleCharacters(`${profile} asks to use ${tool}:`)),
    ...quotedLines(subject, paint.bold),
    ...quotedLines(detail),
    ...quotedLines(diff, paintDiffLine),
    ...(reason ? ['Its reason:', ...quotedLines(reason, paint.dim)] : []),
    ...(redacted
      ? [paint.yellow('A part that looks like a secret is hidden. Allowing the call allows that too.')]
      : []),
    '  y           allow it once',
    `  a           allow for this launch. ${withVisibleCharacters(covers)}`,
    '  n [REASON]  deny it, and tell the agent why',
  ].join('\n');
}
