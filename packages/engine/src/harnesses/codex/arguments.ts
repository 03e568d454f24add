import { resolve } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { asString, asTable, isTable, type Table } from '../../files/values';
import type { Run } from '../harness';
import { withoutTakenFlags } from '../own-arguments';
import { type CodexConfig, readCodexConfig } from './config';

export const INSTRUCTIONS = 'developer_instructions';

const CONFIG_FLAG = /^(-c|--config(?==|$))=?([^]+)?$/;
const SETTING =
  /^\s*(developer_instructions|mcp_servers|shell_environment_policy|plugins|skills(?:\.config)?)\s*=([^]*)/;

/** Codex reads a value as TOML, and takes it as typed if it is none. */
function parseValue(value: string): unknown {
  try {
    return parseToml(`value = ${value}`).value;
  } catch {
    return value.trim();
  }
}

/** A later -c would replace Bindery's text or one of its tables. So the user's are taken out, and sent along with those. */
export function takeOverlappingArgs(given: readonly string[]): {
  args: string[];
  instructions?: string;
  tables: Table;
} {
  let instructions: string | undefined;
  const tables: Table = {};
  const args = withoutTakenFlags(given, CONFIG_FLAG, (_, setting) => {
    const [, name, text = ''] = SETTING.exec(setting) ?? [];
    const value = name && parseValue(text);
    if (name === INSTRUCTIONS) instructions = asString(value);
    else if (name === 'skills.config' && Array.isArray(value))
      tables.skills = { ...asTable(tables.skills), config: value };
    else if (name && name !== 'skills.config' && isTable(value)) tables[name] = value;
    else return false;
    return true;
  });
  return { args, instructions, tables };
}

function valueOf(args: readonly string[], flag: RegExp): string | undefined {
  let found: string | undefined;
  withoutTakenFlags(args, flag, (_, value) => Boolean((found = value)));
  return found;
}

/** The settings that Codex would have without Bindery, given the flags that the user passes on. */
export function readBareConfig({ host, cwd, extraArgs = [], invocation }: Run): CodexConfig {
  // A shim has followed this flag already.
  const folder = invocation ? undefined : valueOf(extraArgs, /^(-C|--cd(?==|$))=?([^]+)?$/);
  const profile = valueOf(extraArgs, /^(-p|--profile(?==|$))=?([^]+)?$/);
  const ignoresUserConfig = extraArgs.includes('--ignore-user-config');
  return readCodexConfig(host, resolve(cwd, folder ?? ''), {}, { profile, ignoresUserConfig });
}
