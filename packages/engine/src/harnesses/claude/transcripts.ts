import { basename, join } from 'node:path';
import { asStrings, dig } from '../../files/values';
import type { Host } from '../../host';
import type { Harness } from '../harness';
import { isJsonLines, pathsIn } from '../transcript-format';
import { lastTextIn, newestFirst } from '../transcripts';
import { claudeHome } from './home';
import { folderNameOf } from './memory';

export const projectsDir = (host: Host) => join(claudeHome(host), 'projects');

/** Sessions lie in a folder for each working folder. */
export const transcriptOf = (host: Host, sessionId: string): string | undefined =>
  host
    .list(projectsDir(host))
    .map((name) => join(projectsDir(host), name, `${sessionId}.jsonl`))
    .find((path) => host.stat(path));

function transcriptsIn(host: Host, cwd: string) {
  const folder = join(projectsDir(host), folderNameOf(cwd));
  return newestFirst(host, pathsIn(host, folder).filter(isJsonLines));
}

export const latestTranscript = (host: Host, cwd: string): string | undefined => transcriptsIn(host, cwd)[0]?.path;

/** A session that the user picked or continued is known only if no other in this folder was written to meanwhile. */
export const findSession: NonNullable<Harness['findSession']> = (host, { cwd, since }) => {
  const [only, other] = transcriptsIn(host, cwd).filter(({ modifiedAt }) => modifiedAt >= since.getTime());
  return only && !other ? basename(only.path, '.jsonl') : undefined;
};

/** Only a hook's text is part of a session. The system prompt is made anew at each start. */
export const textHeldIn = (host: Host, transcript: string): string | undefined =>
  lastTextIn(host, transcript, {
    compaction: '"subtype":"compact_boundary"',
    textsOf: (row) =>
      dig(row, 'attachment', 'type') === 'hook_additional_context' ? asStrings(dig(row, 'attachment', 'content')) : [],
  })?.text;
