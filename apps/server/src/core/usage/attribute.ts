// Which launch a moment of a session belongs to.
import type { LaunchRow } from '../../db/launches';
import type { Database } from '../../db/open';
import { candidateLaunchesOfSession, launchIdsOfSession, type SessionRow } from '../../db/usage/sessions';

const isHook = ({ details }: LaunchRow) => details?.via === 'hook';

/** A headless launch that still runs will name its session, so a guess could only give it another's. */
const lacksSession = ({ sessionId, mode, endedAt }: LaunchRow) =>
  sessionId === null && (mode === 'interactive' || endedAt !== null);

/** A hook's record closes at once, and stands for all that follows it. */
function windowOf(launch: LaunchRow) {
  const from = Date.parse(launch.startedAt);
  const to = launch.endedAt === null || isHook(launch) ? Infinity : Date.parse(launch.endedAt);
  return { launch, covers: (at: number) => from <= at && at <= to };
}

/**
 * A launch may not know its session: some harnesses name their own, and /clear starts another. The session then belongs
 * to the launch that ran in its folder, if only one did, and if nothing shows that it went without Bindery's text.
 */
export function createSessionLaunchFinder(db: Database, session: SessionRow, mayBeOurs: boolean) {
  const windows = candidateLaunchesOfSession(db, session).map(windowOf);
  const known = launchIdsOfSession(db, session.seq);
  const own = windows.filter(({ launch }) => launch.sessionId === session.sessionId || known.includes(launch.id));
  const others = windows.filter(({ launch, covers }) => {
    const beganInIt = launch.mode === 'interactive' && !own.length && covers(session.startedAt);
    return mayBeOurs && !isHook(launch) && (lacksSession(launch) || beganInIt);
  });
  return (at: number): LaunchRow | undefined => {
    const named = own.findLast(({ covers }) => covers(at));
    if (named && !isHook(named.launch)) return named.launch;
    const [only, second] = others.filter(({ covers }) => covers(at));
    return (only && !second ? only : named)?.launch;
  };
}
