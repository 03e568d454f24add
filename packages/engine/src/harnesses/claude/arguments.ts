import { resolve } from 'node:path';
import { readConfig } from '../../files/config';
import { readText } from '../../files/text';
import { asString, asTable, type Table } from '../../files/values';
import type { Run } from '../harness';
import { withoutTakenFlags } from '../own-arguments';

const SINGLE_USE = /^--(settings|append-system-prompt(?:-file)?)(?:=([^]*))?$/;

/** The flag takes JSON, or a file of it. */
function readSettings({ host, cwd }: Run, value: string): Table | undefined {
  if (!value.trimStart().startsWith('{')) {
    const file = readConfig(host, resolve(cwd, value), 'json');
    return file.state === 'read' ? file.values : undefined;
  }
  try {
    return asTable(JSON.parse(value));
  } catch {
    return undefined;
  }
}

/** Settings, or a prompt's text. Undefined if it cannot be read. */
function readValue(run: Run, flag: string, value: string): Table | string | undefined {
  if (flag === 'settings') return readSettings(run, value);
  return flag.endsWith('file') ? asString(readText(run.host, resolve(run.cwd, value))) : value;
}

/** Claude Code keeps only the last of some flags, so the user's would silently replace Bindery's. They are merged instead. */
export function takeOverlappingArgs(run: Run): { args: string[]; settings: Table; prompts: string[] } {
  let settings: Table = {};
  const prompts: string[] = [];
  const args = withoutTakenFlags(run.extraArgs ?? [], SINGLE_USE, (flag, value) => {
    const read = readValue(run, flag, value);
    if (typeof read === 'string') prompts.push(read);
    else if (read) settings = read;
    // What cannot be read is passed on, for Claude Code to complain of.
    return read !== undefined;
  });
  return { args, settings, prompts };
}
