// The folder of Markdown that the user owns, and that the modules read and write.
import { type Host, lineAt, readText, redact, splitFrontMatter, type Table, unreadable } from '@bindery/engine';
import { Day, type Diagnostic } from '@bindery/schema';
import { randomBytes } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isMap, parseDocument, stringify } from 'yaml';
import { writeAtomically } from '../db/open';
import { errorMessage, Refusal, refuseAny } from '../refusal';
import { vaultDir } from '../system/machine';
import type { App } from './app';

export const inVault = ({ machine }: App, ...parts: string[]): string => join(vaultDir(machine), ...parts);

export const withFrontMatter = (fields: Table, body: string): string =>
  `---\n${stringify(fields, { lineWidth: 0 })}---\n${body.trim()}\n`;

/** Sets some fields, and keeps the other fields and comments. Front matter that cannot be read is not rewritten. */
export function withFields(path: string, text: string, changes: Table): string {
  const { state, body } = splitFrontMatter(text);
  if (state === 'none' && !text.startsWith('---')) return withFrontMatter(changes, text);
  // Read as plain text, so that 007 is written back as 007.
  const document = parseDocument(text.slice(0, text.length - body.length).replace(/^---.*\n|---\s*$/g, ''), {
    schema: 'failsafe',
  });
  if (state !== 'valid' || (document.contents && !isMap(document.contents)))
    throw new Refusal(409, {
      code: 'file-unreadable',
      message: `The front matter of ${path} is broken, so it was left as it is.`,
      fix: 'Correct it.',
    });
  for (const [name, value] of Object.entries(changes)) document.set(name, String(value));
  return `---\n${document.toString({ lineWidth: 0 })}---\n${body}`;
}

// Front matter is typed by hand, so a list may be one value, and a date may be written in any clear way.
export const listIn = (value: unknown): string[] =>
  [value ?? []].flat().flatMap((one) => (typeof one === 'string' || typeof one === 'number' ? String(one) : []));
export const tagsIn = ({ tags }: Table): string[] =>
  listIn(tags)
    .flatMap((tag) => tag.split(','))
    .map((tag) => tag.trim().replace(/^#/, ''))
    .filter(Boolean);
export const dayIn = (value: unknown): string | undefined => Day.safeParse(value).data;

/** A file's text below its front matter, and the line at which that starts. */
export function bodyOf(text: string): { body: string; firstLine: number } {
  const { body } = splitFrontMatter(text);
  return { body, firstLine: lineAt(text, text.length - body.length) };
}

/** A vault that was never made is no fault. One that is linked to or named, and is not there, is. */
export function vaultFaults(app: App, host: Host): Diagnostic[] {
  const path = inVault(app);
  const lost = !host.stat(path) && (app.machine.env.BINDERY_VAULT ?? host.list(dirname(path)).includes(basename(path)));
  return lost
    ? [unreadable(host, path, { problem: 'missing', detail: 'leads nowhere, so there is no persona or memory' })]
    : [];
}

/** For a file that is about to be rewritten: one that cannot be read must not be taken for empty. */
export function readForEdit(host: Host, path: string): string | undefined {
  const text = readText(host, path);
  if (typeof text === 'string') return text;
  if (text.problem === 'missing') return undefined;
  throw new Refusal(409, {
    code: 'file-unreadable',
    message: `${path} ${text.detail}, so it was left as it is.`,
    fix: 'Repair it, or save it as UTF-8.',
  });
}

/** A reader sees the old text or the new. A link stays a link. */
export function writeWhole({ host }: App, named: string, text: string): void {
  const path = host.realpath(named) ?? named;
  const staged = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomBytes(4).toString('hex')}`);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(staged, text, { mode: statSync(path, { throwIfNoEntry: false })?.mode ?? 0o666, flush: true });
    renameSync(staged, path);
  } catch (error) {
    if (host.stat(staged)) rmSync(staged);
    throw new Refusal(409, {
      code: 'write-failed',
      message: `${path} could not be written: ${errorMessage(error)}`,
      fix: 'Check that its folder exists and is writable, and that the disk has space.',
    });
  }
}

/** The store's write lock keeps every Bindery process out meanwhile, and even a crash releases it. */
export const changeVault = <Result>(app: App, part: string, change: () => Result): Result =>
  writeAtomically(app.db, () => {
    const result = change();
    app.events.append({ type: 'vault.changed', payload: { part } });
    return result;
  });

/** Refuses to store any of `texts`, by their field, that holds a secret. */
export async function refuseSecretText(
  app: App,
  texts: Readonly<Record<string, string | readonly string[] | undefined>>,
): Promise<void> {
  const faults = await app.scanner.around((findSecrets) =>
    Object.entries(texts).flatMap(([field, text = '']) =>
      findSecrets([text].flat().join('\n'))
        .slice(0, 1)
        .map(({ rule }) => ({
          code: 'secret-found',
          field,
          message: `This seems to hold a secret (${rule}), and Bindery stores none.`,
          fix: 'Name the variable that holds it instead.',
        })),
    ),
  );
  refuseAny(422, faults);
}

/** Every string in `value`, with its secrets hidden. */
export const redacted = <Value>(app: App, value: Value): Promise<Value> =>
  app.scanner.around(
    (findSecrets) =>
      JSON.parse(JSON.stringify(value), (_, inner: unknown) =>
        typeof inner === 'string' ? redact(inner, findSecrets(inner)) : inner,
      ) as Value,
  );
