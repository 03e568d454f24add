import { join } from 'node:path';
import { findCheckout } from '../../files/git';
import { layeredEnv } from '../../files/layered-env';
import { ancestors, isInside } from '../../files/paths';
import { asStrings, asStringTable, dig, type Table } from '../../files/values';
import type { Host } from '../../host';
import { type NativeFileCollector, type NativeContext, reason } from '../../native/collector';
import { claudeHome, managedDir, readSettings, readState } from './home';

/** What every part of the prediction reads. */
export interface Setup extends Pick<NativeContext, 'model' | 'addedSkills'> {
  /** Its variables include those of the `env` setting. */
  readonly host: Host;
  readonly cwd: string;
  readonly findings: NativeFileCollector;
  readonly settings: ReturnType<typeof readSettings>;
  /** What the Profile adds to the settings. */
  readonly launch: Table;
  /** The `env` setting. */
  readonly variables: Record<string, string>;
  readonly state: ReturnType<typeof readState>;
  readonly denied: readonly string[];
  /** The last file that sets a key. For one that only the Profile sets, the user's settings file. */
  setterOf(...keys: string[]): string;
}

export function readSetup(
  { host, cwd, settings: launch, model, addedSkills }: NativeContext,
  findings: NativeFileCollector,
): Setup {
  const settings = readSettings(host, cwd, launch);
  const variables = asStringTable(settings.values.env);
  return {
    host: { ...host, env: layeredEnv(host.env, variables) },
    model,
    addedSkills,
    launch,
    variables,
    cwd,
    findings,
    settings,
    state: readState(host, cwd),
    denied: asStrings(dig(settings.values, 'permissions', 'deny')),
    setterOf: (...keys) =>
      settings.files.findLast(({ values }) => dig(values, ...keys) !== undefined)?.path ??
      join(claudeHome(host), 'settings.json'),
  };
}

export const disabled = (why: string) => ({ status: 'ignored', reason: reason('disabled', why) }) as const;

export const lockedOut = (what: string) =>
  ({ status: 'ignored', reason: reason('managed', `your administrator allows only ${what}`) }) as const;

export const UNTRUSTED = { status: 'ignored', reason: reason('untrusted', 'its folder is not trusted') } as const;

export const isTrusted = ({ state }: Setup): boolean => state.isTrusted;

/** Where skills, commands, agents or output styles lie. The project's folders are the nearest first. */
export function foldersOf({ findings: { host }, cwd }: Setup, kind: string) {
  const checkout = findCheckout(host, cwd);
  const folders = ancestors(cwd).filter((folder) =>
    checkout ? isInside(folder, checkout.root) : !(isInside(cwd, host.home) && isInside(host.home, folder)),
  );
  // A worktree without such a folder of its own uses the main checkout's.
  const borrowed = checkout && !host.stat(join(checkout.root, '.claude', kind)) ? [checkout.main] : [];
  return {
    managed: join(managedDir(host), '.claude', kind),
    user: join(claudeHome(host), kind),
    project: [...folders, ...borrowed].map((folder) => join(folder, '.claude', kind)),
  };
}

const MAX_FOLDERS = 2000;

/** The Markdown files at or below `root`, hidden ones too, in name order or else in the directory's own. */
export function markdownIn(host: Host, root: string, { pattern = /\.md$/, isSorted = true } = {}): string[] {
  const seen = new Set<string | undefined>();
  const visit = (path: string): string[] => {
    const kind = host.stat(path)?.kind;
    if (kind !== 'directory') return kind === 'file' && pattern.test(path) ? [path] : [];
    if (seen.has(host.realpath(path))) return [];
    if (seen.size >= MAX_FOLDERS) {
      host.onLimit?.(root, '2,000 folders');
      return [];
    }
    seen.add(host.realpath(path));
    const names = host.list(path);
    return (isSorted ? names.toSorted() : names).flatMap((name) => visit(join(path, name)));
  };
  return visit(root);
}

/** Names of this kind sort alike in both ways, and the locale's data takes 8 ms to load. */
const isPlainName = (name: string) => /^[a-z\d./-]*$/.test(name);

export const inDictionaryOrder = (a: string, b: string): number =>
  isPlainName(a) && isPlainName(b) ? Number(a > b) - Number(a < b) : a.localeCompare(b, 'en');

export const byName = (a: { name: string }, b: { name: string }): number => inDictionaryOrder(a.name, b.name);
