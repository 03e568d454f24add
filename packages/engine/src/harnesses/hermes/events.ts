import type { Harness } from '../harness';
import { extendResult, said } from '../progress';

const SESSION_LINE = /^session_id: *([\w-]+)\s*$/m;

export const readEvent: Harness['readEvent'] = (_, progress, line) => {
  const session = SESSION_LINE.exec(line)?.[1];
  progress.sessionId = session ?? progress.sessionId;
  if (session) return [];
  extendResult(progress, `${line}\n`);
  return line.trim() ? [said(line)] : [];
};

export const readExit: Harness['readExit'] = ({ code, stderr }, progress) => {
  progress.sessionId ??= SESSION_LINE.exec(stderr)?.[1];
  progress.succeeded = progress.delivered = code === 0;
  progress.result = progress.result?.trim();
};
