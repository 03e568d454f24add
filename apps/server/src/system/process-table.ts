import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { errorCode } from './user-error';

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** The pid and start time together, since pids are reused. */
  readonly identity: string;
}

const hasProc = () => process.platform === 'linux';

/**
 * Where start times cannot be read, an identity is the pid, this separator, and a time at which the process was alive.
 */
const SEEN_AT = '@seen:';

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

function fromProc(pid: number): ProcessInfo[] {
  const stat = procFile(pid, 'stat');
  const [state, parent, group, ...rest] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return stat && state !== 'Z'
    ? [{ pid, parent: Number(parent), group: Number(group), identity: `${pid}@${rest[16]}` }]
    : [];
}

/** Undefined where it cannot run, as in a sandbox on macOS. */
function ps(...args: string[]): string | undefined {
  const env = { LC_ALL: 'C', TZ: 'UTC' };
  const { status, stdout } = spawnSync('/bin/ps', args, { encoding: 'utf8', env, maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

function fromPs(): ProcessInfo[] | undefined {
  const rows = ps('-A', '-o', 'pid=,ppid=,pgid=,stat=,lstart=')?.matchAll(
    /^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(.*\S)/gm,
  );
  return (
    rows &&
    [...rows].map(([, pid, parent, group, started]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      identity: `${pid}@${started}`,
    }))
  );
}

function exists(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

const pidsInProc = () =>
  readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(Number);

const tableWith = (pid: number) => (hasProc() ? fromProc(pid) : fromPs());

export const canListProcesses = (): boolean => tableWith(process.pid) !== undefined;

export const allProcesses = (): ProcessInfo[] => (hasProc() ? pidsInProc().flatMap(fromProc) : (fromPs() ?? []));

export function processIdentityOf(pid: number): string | undefined {
  const table = tableWith(pid);
  if (table) return table.find((info) => info.pid === pid)?.identity;
  // This process's own identity must be the same each time.
  const seen = pid === process.pid ? Math.ceil(performance.timeOrigin) : Date.now();
  return exists(pid) ? `${pid}${SEEN_AT}${seen}` : undefined;
}

export function matchesProcessIdentity(identity: string, info: ProcessInfo): boolean {
  const [pid, seen] = identity.split(SEEN_AT);
  if (seen === undefined) return identity === info.identity;
  // A process that took over the pid has started since.
  return Number(pid) === info.pid && Date.parse(`${info.identity.split('@')[1]} UTC`) <= Number(seen);
}

/** Where processes cannot be listed, any process with its pid counts. */
export function isProcessAlive(identity: string): boolean {
  const pid = parseInt(identity);
  return tableWith(pid)?.some((info) => matchesProcessIdentity(identity, info)) ?? exists(pid);
}

/** Linux only. */
export const processHasEnvVariable = (pid: number, assignment: string): boolean =>
  procFile(pid, 'environ').split('\0').includes(assignment);

export function pidsWithEnvVariable(assignment: string): number[] {
  if (hasProc()) return pidsInProc().filter((pid) => processHasEnvVariable(pid, assignment));
  const pidsShowingIt = (flags: string) =>
    (ps(flags, '-o', 'pid=,command=') ?? '')
      .split('\n')
      .filter((row) => row.split(' ').includes(assignment))
      .map((row) => parseInt(row));
  // The flag e makes ps print the environment after the arguments. A process that has the text in its arguments does
  // not count.
  const marked = pidsShowingIt('xeww');
  const inArguments = pidsShowingIt('xww');
  return marked.filter((pid) => !inArguments.includes(pid));
}

export const isProcessStopped = (pid: number): boolean =>
  hasProc() ? /\) T [^)]*$/.test(procFile(pid, 'stat')) : Boolean(ps('-o', 'stat=', '-p', String(pid))?.includes('T'));
