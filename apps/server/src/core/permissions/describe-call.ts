import type { PermissionQuestion, ProposedChange } from '@bindery/engine';
import type { PermissionCall } from '@bindery/schema';
import { createTwoFilesPatch, FILE_HEADERS_ONLY, formatPatch } from 'diff';

/** Comparing takes the square of the number of differing lines. */
const MAX_COMPARED_EDITS = 2000;

/** For texts that differ too much to compare: all of one is removed, and all of the other added. */
function replacementPatch(oldFileName: string, newFileName: string, before: string, after: string): string {
  const [removed = [], added = []] = [before, after].map((text) => (text ? text.replace(/\n$/, '').split('\n') : []));
  const lines = [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  const hunks = [{ oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines }];
  return formatPatch(
    { oldFileName, newFileName, oldHeader: undefined, newHeader: undefined, hunks },
    FILE_HEADERS_ONLY,
  );
}

function unifiedDiffOf(change: ProposedChange): string {
  const { path } = change;
  if ('diff' in change) return `--- ${path}\n+++ ${path}\n${change.diff.replace(/\n?$/, '\n')}`;
  const sides = [change.before === null ? '/dev/null' : path, path, change.before ?? '', change.after] as const;
  const options = { context: 3, maxEditLength: MAX_COMPARED_EDITS, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(...sides, undefined, undefined, options) ?? replacementPatch(...sides);
}

function describeCoverage({ kind, tool, changes = [] }: PermissionQuestion): string {
  if (kind === 'command') return 'Exactly this command, each time that it is asked for until this launch ends.';
  if (kind === 'other')
    return `${tool} with exactly this input, each time that it is asked for until this launch ends.`;
  return `Any change by ${tool} to ${changes.length > 1 ? 'these files together' : 'this file'}, until this launch ends.`;
}

/** Equal for the calls that one allow-for-launch covers. It is made before redaction, which makes different calls alike. */
export const coverageKeyOf = ({ kind, tool, subject, detail }: PermissionQuestion): string =>
  JSON.stringify([kind, tool, subject, detail]);

/** Nothing is cut, since what the user does not see would be allowed too. */
export function describePermissionCall(question: PermissionQuestion, redact: (text: string) => string): PermissionCall {
  const { tool, kind, subject, detail, reason, changes } = question;
  let redacted = false;
  function clean(text: string): string {
    const shown = redact(text);
    redacted ||= shown !== text;
    return shown;
  }
  const diff = changes?.map(unifiedDiffOf).join('');
  const texts = {
    subject: clean(subject),
    detail: detail && clean(detail),
    diff: diff && clean(diff),
    reason: reason && redact(reason),
  };
  return { tool: redact(tool), kind, ...texts, covers: describeCoverage(question), redacted };
}
