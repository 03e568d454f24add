// A level is the home folder, the project's root or a folder in it. At each, a harness without instructions of its own
// gets those of one other harness.
import type { Instruction, Reason } from '@bindery/schema';
import { dirname } from 'node:path';
import { expandPath, followLinks, withTilde } from '../files/paths';
import { readText } from '../files/text';
import { HOME_LEVEL, levelOf } from '../native/levels';
import type { RawNativeFile } from '../native/collector';
import type { Decision } from '../select/select';
import { alreadyLoaded } from './already-loaded';
import type { CompileContext } from './contribution';
import { folderOf } from './reach';

/** Whose files are taken first. AGENTS.md is written for any harness. */
export const GAP_SOURCES: readonly string[] = ['codex', 'claude', 'opencode', 'copilot', 'gemini', 'hermes', 'cursor'];

const rankOf = (source = '') => (GAP_SOURCES.includes(source) ? GAP_SOURCES.indexOf(source) : GAP_SOURCES.length);

interface Filler {
  readonly key: string;
  readonly entry: Instruction;
  readonly path: string | undefined;
  readonly level: string;
}

/** A file that the user keeps from the harness, or hides behind an empty one, is still its own. */
const countsAsOwn = (file: RawNativeFile, all: readonly RawNativeFile[]) =>
  !file.importedBy &&
  !file.plugin &&
  !['managed', 'memory'].includes(file.reason.code) &&
  (file.sent
    ? file.kind === 'instructions' || file.name === 'developer_instructions'
    : file.kind === 'instructions' &&
      (['excluded', 'over-budget'].includes(file.reason.code) ||
        (file.reason.code === 'empty' &&
          all.some(({ status, path }) => status === 'shadowed' && dirname(path) === dirname(file.path)))));

/** What speaks against one file, whatever the others at its level are. */
function objectionTo({ entry, path, level }: Filler, context: CompileContext): Reason | undefined {
  const { host, harness, native } = context;
  // The harness never had it, so a branch or a worktree without it is no fault.
  if (path && !host.stat(path)) return { code: 'path-missing', message: 'its file is not there' };
  const real = path && followLinks(host, path);
  const itself = native.find((file) => file.sent && followLinks(host, file.path) === real);
  if (itself) return alreadyLoaded(itself).reason;
  const own = native.find((file) => countsAsOwn(file, native) && levelOf(file, native, context) === level);
  if (own) return { code: 'has-own', message: `${harness.name} has its own, ${withTilde(own.path, host.home)}` };
  for (const [one, switches] of context.switches()) {
    const setting =
      path &&
      (one === harness || one.id === entry.fillsGap) &&
      (switches.instructions?.(path) ?? switches.file?.(path));
    if (setting) return { code: 'switched-off', message: `it is switched off in ${one.name} (${setting})` };
  }
  return undefined;
}

function hasText({ host }: CompileContext, { path }: Filler): boolean {
  const text = path === undefined ? 'inline' : readText(host, path);
  return typeof text === 'string' && text.trim() !== '';
}

/** Omits each `fillsGap` instruction that has no gap to fill in this launch. */
export function keepGapFillers(decisions: readonly Decision[], context: CompileContext): Decision[] {
  const { host, root } = context;
  const fillers = decisions.flatMap(({ candidate: { key, kind, value }, verdict }): Filler[] => {
    if (kind !== 'instruction' || !value.fillsGap || verdict === 'omitted') return [];
    const path = value.path && expandPath(value.path, host.home, root);
    return [{ key, entry: value, path, level: value.global && !value.within ? HOME_LEVEL : folderOf(context, value) }];
  });
  const objections = new Map(fillers.map((filler) => [filler.key, objectionTo(filler, context)]));
  const usable = fillers
    .filter((filler) => objections.get(filler.key)?.code !== 'switched-off' && hasText(context, filler))
    .sort((a, b) => rankOf(a.entry.fillsGap) - rankOf(b.entry.fillsGap));
  for (const { key, entry, level } of fillers) {
    const first = usable.find((filler) => filler.level === level);
    if (first && first.entry.fillsGap !== entry.fillsGap && !objections.get(key))
      objections.set(key, { code: 'gap-filled', message: `${first.key} fills this gap` });
  }
  return decisions.map((decision) => {
    const reason = objections.get(decision.candidate.key);
    return reason ? { ...decision, verdict: 'omitted', reason } : decision;
  });
}
