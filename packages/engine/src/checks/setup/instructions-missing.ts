import { type Diagnostic, diagnostic } from '@bindery/schema';
import { dirname, join, relative } from 'node:path';
import { withTilde } from '../../files/paths';
import { HOME_LEVEL, levelOf } from '../../native/levels';
import { type SetupContext, textOf } from './context';
import { Repository } from './repository';

const OWN_FILES: Record<string, string | undefined> = { claude: 'CLAUDE.md', gemini: 'GEMINI.md' };

/** The project has instructions for another harness, and this one gets none of them, by itself or from the View. */
export function checkInstructionsArrive({ host, harness, root, cwd, found, items }: SetupContext): Diagnostic[] {
  const files = found.filter(({ kind }) => kind === 'instructions');
  const unread = files.find(({ path, reason }) => reason.code === 'not-read' && textOf(host, path).trim());
  if (!unread || items.some(({ kind, inclusion }) => kind === 'instruction' && inclusion !== 'omitted')) return [];
  const isProjects = (file: (typeof files)[number]) =>
    (levelOf(file, found, { host, root, cwd }) ?? HOME_LEVEL) !== HOME_LEVEL;
  // A file of its own that it skips has a reason, which explain gives already.
  const own = files.filter(({ status, reason }) => status !== 'lazy' && !['not-read', 'empty'].includes(reason.code));
  if (own.some(isProjects)) return [];

  const folder = dirname(unread.path).replace(/\/\.(claude|github)$/, '');
  const name = OWN_FILES[harness.id] ?? 'AGENTS.md';
  // A file that git ignores is generated after a clone.
  if (new Repository(host, root).mayBeAbsent(join(folder, name))) return [];
  return [
    diagnostic('instructions-missing', {
      message: `${harness.name} gets no instructions for this project, since it does not read ${withTilde(unread.path, host.home)}.`,
      fix: `Add ${relative(root, join(folder, name))} as a link to ${relative(folder, unread.path)}, or run "bindery import" and launch through Bindery.`,
      location: { path: unread.path, line: 1 },
    }),
  ];
}
