import type { Reason } from '@bindery/schema';
import { expandPath, followLinks, isInside } from '../files/paths';
import type { Candidate } from '../resolve/candidate';
import type { CompileContext } from './contribution';

/** The folder that an entry is for: its `within`, else the project's, and for a global one the whole machine. */
export function folderOf({ host, root }: CompileContext, entry: { within?: string; global?: boolean }): string {
  if (entry.within) return followLinks(host, expandPath(entry.within, host.home, root));
  return entry.global ? '/' : root;
}

/** Why a selected entry is not for this folder or this harness. */
export function outOfReach(context: CompileContext, { kind, value }: Candidate): Reason | undefined {
  if (kind !== 'instruction' && kind !== 'skill' && kind !== 'tool') return undefined;
  const { within, harnesses } = value;
  if (harnesses && !harnesses.includes(context.harness.id))
    return { code: 'other-harness', message: `it is for ${harnesses.join(', ') || 'no harness'}` };
  if (within && !isInside(context.cwd, folderOf(context, value)))
    return { code: 'other-folder', message: `it is for launches in ${within.replace(/^project:/, '')}` };
  return undefined;
}
