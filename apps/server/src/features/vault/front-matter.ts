import { lineAt, splitFrontMatter, type Table } from '@bindery/engine';
import { Day } from '@bindery/schema';
import { isMap, parseDocument, stringify } from 'yaml';
import { UserError } from '../../system/user-error';

export type FrontMatterChanges = Readonly<Record<string, string | boolean | string[] | undefined>>;

export const withFrontMatter = (fields: Table, body: string): string =>
  `---\n${stringify(fields, { lineWidth: 0 })}---\n${body.trim()}\n`;

/**
 * Sets some fields, removes those given as undefined, and keeps the other fields and comments. Front matter that cannot
 * be read is not rewritten.
 */
export function withUpdatedFrontMatter(path: string, text: string, changes: FrontMatterChanges): string {
  const { state, body } = splitFrontMatter(text);
  if (state === 'none' && !text.startsWith('---')) return withFrontMatter(changes, text);
  const yaml = text.slice(0, text.length - body.length).replace(/^---.*\n|---\s*$/g, '');
  // Read as plain text, so that 007 is written back as 007.
  const document = state === 'valid' && parseDocument(yaml, { schema: 'failsafe' });
  if (!document || (document.contents && !isMap(document.contents)))
    throw new UserError('conflict', {
      code: 'file-unreadable',
      message: `The front matter of ${path} is broken, so it was left as it is.`,
      fix: 'Correct it.',
    });
  for (const [name, value] of Object.entries(changes))
    if (value !== undefined) document.set(name, Array.isArray(value) ? document.createNode(value) : String(value));
    else if (document.has(name)) document.delete(name);
  return `---\n${document.toString({ lineWidth: 0 })}---\n${body}`;
}

// Front matter is typed by hand, so a list may be one value, and a date may be written in any clear way.
export const parseFrontMatterList = (value: unknown): string[] =>
  [value ?? []].flat().flatMap((one) => (typeof one === 'string' || typeof one === 'number' ? String(one) : []));

export const parseFrontMatterTags = ({ tags }: Table): string[] =>
  parseFrontMatterList(tags)
    .flatMap((tag) => tag.split(','))
    .map((tag) => tag.trim().replace(/^#/, ''))
    .filter(Boolean);

export const parseFrontMatterDate = (value: unknown): string | undefined => Day.safeParse(value).data;

/** A file's text below its front matter, and the line at which that starts. */
export function bodyBelowFrontMatter(text: string): { body: string; firstLine: number } {
  const { body } = splitFrontMatter(text);
  return { body, firstLine: lineAt(text, text.length - body.length) };
}
