import { diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import type { Report } from '../checks/report';
import { checkoutOf } from '../files/git';
import { foldersDown, withTilde } from '../files/paths';
import type { Harness } from '../harnesses/harness';
import { NativeFileCollector, type RawNativeFile, type NativeContext, reason } from './collector';

/** What people write for one harness and expect another to read. */
const WELL_KNOWN = [
  'AGENTS.md',
  'AGENTS.override.md',
  'CLAUDE.md',
  'CLAUDE.local.md',
  '.claude/CLAUDE.md',
  'GEMINI.md',
  '.cursorrules',
  '.github/copilot-instructions.md',
];

/** Everything that `harness` finds by itself in this folder, and the instruction files there that it never looks for. */
export function findNative(
  harness: Harness,
  context: NativeContext,

  report: Report,
): RawNativeFile[] {
  const { host, cwd } = context;
  const findings = new NativeFileCollector(host);
  harness.native(context, findings);
  const listed = new Set(
    findings.files.filter(({ status }) => status !== 'missing').map(({ path }) => host.realpath(path)),
  );
  for (const folder of foldersDown(checkoutOf(host, cwd).root, cwd))
    for (const path of WELL_KNOWN.map((name) => join(folder, name)))
      if (host.stat(path) && !listed.has(host.realpath(path)))
        findings.skip(path, 'ignored', reason('not-read', `${harness.name} does not read this file`));

  report.add(...findings.diagnostics);
  for (const { path, kind, status, reason: why, cut, sent } of findings.files) {
    const shown = withTilde(path, host.home);
    if (status === 'shadowed' && kind === 'instructions')
      report.add(
        diagnostic('native-shadowed', {
          message: `${harness.name} does not load ${shown}: it is ${why.message}.`,
          fix: 'If both should apply, merge them, or link one to the other.',
          location: { path },
        }),
      );
    if (cut)
      report.add(
        diagnostic('native-truncated', {
          message: `${harness.name} ${sent ? `drops ${shown} from line ${cut.line} on` : `drops all of ${shown}`}: ${why.message}.`,
          fix: cut.fix,
          location: { path, line: cut.line },
        }),
      );
    if (sent?.includes('\0'))
      report.add(
        diagnostic('file-unreadable', {
          message: `${shown} seems to be UTF-16, which ${harness.name} sends garbled.`,
          fix: 'Save it as UTF-8.',
          location: { path },
        }),
      );
  }
  return findings.files;
}

const SWITCHED_OFF = {
  status: 'ignored',
  reason: reason('excluded', 'switched off for this launch, since the Profile excludes it'),
} as const;

const WITHOUT_TOOLS = {
  reason: reason('tools-denied', 'the Profile excludes it, so it has no tools, but its instructions are still sent'),
};

export const withServersOff = (
  harness: Harness,
  files: readonly RawNativeFile[],
  names: readonly string[],
): RawNativeFile[] =>
  files.map((file) =>
    file.kind === 'mcp' && file.status === 'loaded' && names.includes(file.name ?? '')
      ? { ...file, ...(harness.keepsServerInstructions ? WITHOUT_TOOLS : SWITCHED_OFF) }
      : file,
  );
