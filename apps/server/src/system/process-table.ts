import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** The pid and start time together, since pids are reused. */
  readonly identity: string;
}

const HAS_PROC = process.platform === 'linux';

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

function fromPs(): ProcessInfo[] {
  const table = execFileSync('/bin/ps', ['-A', '-o', 'pid=,ppid=,pgid=,lstart='], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +(.*\S)/gm)].map(([, pid, parent, group, started]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    identity: `${pid}@${started}`,
  }));
}

export const allProcesses = (): ProcessInfo[] =>
  HAS_PROC ? readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? fromProc(Number(name)) : [])) : fromPs();

export const identityOf = (pid: number): string | undefined =>
  (HAS_PROC ? fromProc(pid) : fromPs()).find((info) => info.pid === pid)?.identity;

export const isAlive = (identity: string): boolean => identityOf(parseInt(identity)) === identity;

/** Only Linux shows this, and elsewhere it is false. */
export const hasVariable = (pid: number, assignment: string): boolean =>
  HAS_PROC && procFile(pid, 'environ').split('\0').includes(assignment);

export const isStopped = (pid: number): boolean =>
  HAS_PROC
    ? /\) T [^)]*$/.test(procFile(pid, 'stat'))
    : spawnSync('/bin/ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout.includes('T');
