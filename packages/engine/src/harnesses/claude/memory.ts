import { join } from 'node:path';
import { checkoutOf } from '../../files/git';
import { expandPath } from '../../files/paths';
import { byteLength, lineBreaksIn } from '../../files/text';
import { asString } from '../../files/values';
import { isOn } from '../../files/variables';
import { reason } from '../../native/collector';
import { claudeHome } from './home';
import { parseInstructions } from './markdown';
import type { Setup } from './setup';

const MAX_LINES = 200;
const MAX_CHARACTERS = 25_000;
const MAX_FOLDER_NAME = 200;

/** A long name is cut, and ends in a 32-bit hash of the whole path. */
export function folderNameOf(path: string): string {
  const name = path.replace(/[^a-zA-Z\d]/g, '-');
  if (name.length <= MAX_FOLDER_NAME) return name;
  const hash = path.split('').reduce((sum, unit) => (Math.imul(sum, 31) + unit.charCodeAt(0)) | 0, 0);
  return `${name.slice(0, MAX_FOLDER_NAME)}-${Math.abs(hash).toString(36)}`;
}

export function findAutoMemory({ host, cwd, findings, settings: { values: settings } }: Setup): void {
  const slug = folderNameOf(checkoutOf(host, cwd).main);
  const folder = asString(settings.autoMemoryDirectory) ?? join(claudeHome(host), 'projects', slug, 'memory');
  const path = join(expandPath(folder, host.home, cwd), 'MEMORY.md');
  if (settings.autoMemoryEnabled === false || isOn(host, 'CLAUDE_CODE_DISABLE_AUTO_MEMORY'))
    return findings.skip(path, 'ignored', reason('disabled', 'auto memory is switched off'));
  const source = findings.text(path);
  const { text } = parseInstructions(source ?? '');
  if (!text) return;

  let kept = text.split('\n').slice(0, MAX_LINES).join('\n');
  if (kept.length > MAX_CHARACTERS)
    kept = kept.slice(0, Math.max(kept.lastIndexOf('\n', MAX_CHARACTERS), 0) || MAX_CHARACTERS);
  const sent = kept
    .split('\n')
    .map((line) => `> ${line}`)
    .join('\n');
  if (kept === text)
    return findings.add({ path, source, sent, status: 'loaded', reason: reason('memory', 'auto memory') });

  const lostLines = lineBreaksIn(text.slice(kept.length));
  const line = (source ?? '').trimEnd().split('\n').length - Math.max(lostLines - 1, 0);
  findings.add({
    path,
    source,
    sent,
    status: 'truncated',
    reason: reason('too-long', `auto memory is limited to ${MAX_LINES} lines and 25,000 characters`),
    cut: {
      line,
      sentBytes: byteLength(kept),
      lostBytes: byteLength(text) - byteLength(kept),
      fix: 'Move detail into topic files beside it.',
    },
  });
}
