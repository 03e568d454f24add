import { resolve } from 'node:path';
import { readConfig } from '../../files/config';
import { readText } from '../../files/text';
import { asTable, type Table } from '../../files/values';
import type { Run } from '../harness';
import type { PlanBuilder } from '../plan-builder';

/** A hook may add 10,000 characters. */
const CHUNK = /[^]{1,9000}(?:\n|$)|[^]{1,9000}/gu;
const SINGLE_USE = /^--(settings|append-system-prompt(?:-file)?)(?:=([^]*))?$/;

/** The flag for subagents works only headless, so in a terminal they get the text from hooks. */
export function hookSubagents(plan: PlanBuilder, text: string): void {
  const hooks = (text.match(CHUNK) ?? []).map((additionalContext, index) => ({
    type: 'command',
    command: 'cat',
    args: [
      plan.json(`plugin/subagent-${index + 1}.json`, {
        hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext },
      }),
    ],
  }));
  plan.json('plugin/hooks/hooks.json', { hooks: { SubagentStart: [{ hooks }] } });
}

function parseSettings({ host, cwd }: Run, value: string): Table | undefined {
  try {
    const file = value.trimStart().startsWith('{') ? undefined : readConfig(host, resolve(cwd, value), 'json');
    return file ? (file.state === 'read' ? file.values : undefined) : asTable(JSON.parse(value));
  } catch {
    return undefined;
  }
}

/** Claude Code keeps only the last of some flags, so the user's would silently replace Bindery's. They are merged instead. */
export function takeOverlappingArgs(run: Run): { args: string[]; settings: Table; prompts: string[] } {
  const taken = { args: [] as string[], settings: {} as Table, prompts: [] as string[] };
  const rest = [...(run.extraArgs ?? [])];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, flag, inline] = SINGLE_USE.exec(arg) ?? [];
    const value = flag === undefined ? undefined : (inline ?? rest[0]);
    const read =
      value === undefined
        ? undefined
        : flag === 'settings'
          ? parseSettings(run, value)
          : flag?.endsWith('file')
            ? readText(run.host, resolve(run.cwd, value))
            : value;
    // What cannot be read is passed on, for Claude Code to complain of.
    if (typeof read === 'string') taken.prompts.push(read);
    else if (read && flag === 'settings') taken.settings = read as Table;
    else {
      taken.args.push(arg, ...(arg === '--' ? rest.splice(0) : []));
      continue;
    }
    if (inline === undefined) rest.shift();
  }
  return taken;
}
