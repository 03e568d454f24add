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
