import {
  decodeText,
  expandPath,
  type Host,
  lineFinder,
  MAX_TEXT_BYTES,
  rootOf,
  safeName,
  splitFrontMatter,
} from '@bindery/engine';
import { listOfKind, splitKey } from '@bindery/schema';
import { basename, dirname } from 'node:path';
import type { App } from '../../../core';
import { launchById } from '../../../db/launches';
import { parseFrontMatterDate, parseFrontMatterList } from '../front-matter';
import { redactSecretsInValue } from '../secrets';
import { allMemoryFolders } from './folders';
import { FORBIDDEN_SYMLINK_MESSAGE, createSymlinkGuard } from './links';
import { markdownFilesIn } from './notes';
import { type MemoryCheckFinding, NoteStatus, NoteType } from './schema';

type Problem = Omit<MemoryCheckFinding, 'path'>;

function metadataProblems(fields: Record<string, unknown>): Problem[] {
  const wrong = Object.entries({
    [`type (${NoteType.options.join(', ')})`]: !NoteType.safeParse(fields.type).success,
    [`status (${NoteStatus.options.join(', ')})`]: !NoteStatus.safeParse(fields.status).success,
    'created (a date)': !parseFrontMatterDate(fields.created ?? fields.date),
    'expires (a date)': Boolean(fields.expires) && !parseFrontMatterDate(fields.expires),
    'authoritative: false': fields.authoritative !== false,
  }).flatMap(([name, isWrong]) => (isWrong ? name : []));
  return wrong.length
    ? [
        {
          code: 'metadata-missing',
          message: `Its front matter lacks a valid ${wrong.join(', ')}.`,
          fix: 'Add that. Until then a default is used.',
        },
      ]
    : [];
}

/** URLs are never fetched, so they are never reported as dead. */
function isDeadReference(
  app: Pick<App, 'catalog' | 'db' | 'host' | 'machine'>,
  reference: string,
  baseDirs: readonly string[],
  notes: ReadonlySet<string>,
): boolean {
  const { kind, id } = splitKey(reference);
  if (kind === 'launch') return !launchById(app.db, id);
  if (kind === 'note') return !notes.has(id);
  if (listOfKind(kind) && kind !== 'project') return !app.catalog.current.byKey.has(reference);
  if (
    /^[a-z][\w+.-]*:\/\/|^mailto:|^#/i.test(reference) ||
    app.catalog.current.byKey.has(reference) ||
    !/[/.]\w/.test(reference)
  )
    return false;
  const path = reference.replace(/(:\d+(-\d+)?|#.*)$/, '').replaceAll('%20', ' ');
  return !baseDirs.some((dir) => app.host.stat(expandPath(path, app.machine.home, dir)));
}

function problemsIn(
  bytes: ReturnType<Host['read']>,
  findSecrets: Host['findSecrets'],
  dead: (reference: string) => boolean,
): Problem[] {
  const text = bytes instanceof Uint8Array ? decodeText(bytes) : bytes;
  if (typeof text !== 'string')
    return [
      {
        code: 'file-unreadable',
        message: `It ${text.detail}.`,
        fix: text === FORBIDDEN_SYMLINK_MESSAGE ? 'Put a copy in its place.' : 'Save it as UTF-8.',
      },
    ];
  const { state, fields, body } = splitFrontMatter(text);
  const links = [...body.matchAll(/\]\(([^()\s]+)\)/g)].map(([, target = '']) => target);
  const problems: Problem[] =
    state === 'valid'
      ? metadataProblems(fields)
      : [
          {
            code: 'front-matter',
            message:
              state === 'none'
                ? 'It has no front matter, or that is not closed.'
                : 'Its front matter is not valid YAML.',
            fix: 'Start it with type, status, created and authoritative: false, between lines of ---.',
          },
        ];
  if (bytes instanceof Uint8Array && !Buffer.from(text).equals(bytes))
    problems.push({
      code: 'encoding',
      message: 'It has a BOM or CRLF line endings, or is UTF-16.',
      fix: 'Bindery reads it all the same. For other tools, save it as plain UTF-8.',
    });
  for (const reference of [...parseFrontMatterList(fields.sources), ...links].filter(dead))
    problems.push({
      code: 'reference-dead',
      message: `It refers to ${reference}, which is gone.`,
      fix: 'Correct or remove the reference.',
    });
  const lineOf = lineFinder(text);
  for (const { start } of findSecrets(text))
    problems.push({
      code: 'secret-found',
      message: `Line ${lineOf(start)} seems to hold a secret.`,
      fix: 'Remove it.',
    });
  return problems;
}

export function checkMemory(app: Pick<App, 'catalog' | 'db' | 'host' | 'machine'>): MemoryCheckFinding[] {
  const files = allMemoryFolders(app).flatMap((folder) => {
    const isReadable = createSymlinkGuard(app, folder);
    return markdownFilesIn(app, folder).map((path) => ({ folder, path, readable: isReadable(path) }));
  });
  const notes = new Set(files.map(({ path }) => basename(path, '.md')));
  const projects = app.catalog.current
    .all('projects')
    .map((project) => ({ owner: safeName(project.entry.id), root: rootOf(app.host, project) }));
  const findings = files.flatMap(({ folder, path, readable }) => {
    const roots = projects.flatMap(({ owner, root }) =>
      folder.scope !== 'project' || owner === folder.owner ? root : [],
    );
    const dead = (reference: string) =>
      !path.startsWith(`${folder.dir}/archive/`) && isDeadReference(app, reference, [dirname(path), ...roots], notes);
    return problemsIn(
      readable ? app.host.read(path, MAX_TEXT_BYTES) : FORBIDDEN_SYMLINK_MESSAGE,
      app.host.findSecrets,
      dead,
    ).map((problem) => ({
      ...problem,
      path,
    }));
  });
  return redactSecretsInValue(app, findings);
}
