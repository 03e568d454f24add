import { type Diagnostic, diagnostic } from '@bindery/schema';
import type { Host, ReadFailure } from '../host';
import { withTilde } from './paths';

export function unreadable(
  host: Host,
  path: string,
  failure: ReadFailure,
  about: { item?: string; line?: number } = {},
): Diagnostic {
  const missing = failure.problem === 'missing';
  return diagnostic(missing ? 'path-missing' : 'file-unreadable', {
    item: about.item,
    message: `${withTilde(path, host.home)} ${failure.detail}.`,
    fix: missing
      ? 'Restore it, or correct the path.'
      : 'Repair or replace the file. Until then Bindery cannot say what it holds.',
    location: { path, line: about.line },
  });
}

/** A lazy file that is missed only shortens explain's list, so that is no warning. */
export function limitReached(host: Host, folder: string, limit: string, sought?: 'lazy files'): Diagnostic {
  const raised = diagnostic('limit-reached', {
    message: `Bindery stopped looking in ${withTilde(folder, host.home)} after ${limit}, so ${sought ?? 'files'} may be missing.`,
    fix: sought ? 'Explain from the subfolder, to see its files.' : 'Name a narrower folder or pattern.',
    location: { path: folder },
  });
  return sought ? { ...raised, severity: 'info' } : raised;
}
