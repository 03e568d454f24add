import { expandPath, hashOf, inherited, unique, withTilde } from '@bindery/engine';
import { isSent, type View } from '@bindery/schema';
import { hash } from 'node:crypto';
import type { App, CompiledView, PreparedLaunch } from '../../core';
import { statSignature } from '../../system/host';
import type { BaseRow } from './store';
import type { BaseFingerprint } from './tables';

const MAX_KEY_FILE = 32 * 1024 * 1024;
const NAMED_CHANGES = 10;
const WHOLE_VIEW = 'the View';
const WARM_UP =
  'Prepare for a task that comes later. Read the rules and notes that you have been given or pointed to, and look over how this project is laid out. Change nothing. Then answer "Ready".';

export function profileWarmupOf({ catalog, view }: Pick<CompiledView, 'catalog' | 'view'>): {
  prompt: string;
  keyFiles: string[];
} {
  const { prompt = WARM_UP, keyFiles = [] } = inherited(catalog, view.profile, 'warmup')?.value ?? {};
  return { prompt, keyFiles };
}

/** The part of a fingerprint that needs only a stored View. It is the same in each of a repository's worktrees. */
export function fingerprintOfView({ items, native, profile, harness, project }: View, home: string): BaseFingerprint {
  const shown = (path: string) =>
    path.startsWith(`${project.root}/`) ? path.slice(project.root.length + 1) : withTilde(path, home);
  const sent = native.filter(isSent);
  return Object.fromEntries([
    ...items.flatMap(({ key, digest, text }) =>
      digest
        ? [[key, text?.includes(project.root) ? hashOf(text.replaceAll(project.root, ''), 12) : digest] as const]
        : [],
    ),
    ...sent.map(
      ({ path, name, kind, content, summary }) =>
        [kind === 'mcp' ? `the server ${name}` : shown(path), hashOf([content, summary], 12)] as const,
    ),
    ['the model', profile.model ?? ''],
    ["the harness's version", harness.version ?? ''],
    ["the Profile's native settings", hashOf(profile.native, 12)],
  ]);
}

export function baseFingerprintOf(
  { host }: Pick<App, 'host'>,
  compiled: Pick<CompiledView, 'catalog' | 'harness' | 'view'>,
): BaseFingerprint {
  const { prompt, keyFiles } = profileWarmupOf(compiled);
  const hashFile = (given: string) => {
    const path = expandPath(given, host.home, compiled.view.project.root);
    const bytes = host.read(path, MAX_KEY_FILE);
    return bytes instanceof Uint8Array ? hash('sha256', bytes) : statSignature(path);
  };
  return {
    ...fingerprintOfView(compiled.view, host.home),
    ...Object.fromEntries(keyFiles.map((file) => [`the key file ${file}`, hashFile(file)])),
    ...(compiled.harness.forking?.keepsFolder && { 'the folder': compiled.view.project.cwd }),
    [WHOLE_VIEW]: compiled.view.digest,
    'the warm-up prompt': hashOf(prompt, 12),
  };
}

export function describeBaseFingerprintChanges(then: BaseFingerprint, now: BaseFingerprint): string[] {
  const changed = unique([...Object.keys(then), ...Object.keys(now)]).filter((name) => then[name] !== now[name]);
  // The View's digest changes whenever an item does, so it is named only when nothing else has changed.
  const named = changed.length > 1 ? changed.filter((name) => name !== WHOLE_VIEW) : changed;
  const sentences = named.map((name) => {
    if (!(name in then)) return `${name} is new`;
    return name in now ? `${name} changed` : `${name} is gone`;
  });
  return sentences.length > NAMED_CHANGES
    ? [...sentences.slice(0, NAMED_CHANGES), `${sentences.length - NAMED_CHANGES} more changed`]
    : sentences;
}

/** What has changed since a base was added. Undefined if Bindery never saw what its session holds. */
export function viewChangesSinceBaseAdded(
  app: Pick<App, 'machine'>,
  { fingerprint }: BaseRow,
  { view }: Pick<PreparedLaunch, 'view'>,
): string[] | undefined {
  return fingerprint
    ? describeBaseFingerprintChanges(fingerprint, fingerprintOfView(view, app.machine.home))
    : undefined;
}
