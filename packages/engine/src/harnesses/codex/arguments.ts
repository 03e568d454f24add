import { resolve } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { asString } from '../../files/values';
import type { Run } from '../harness';
import { withoutTakenFlags } from '../own-arguments';
import { type CodexConfig, readCodexConfig } from './config';

export const INSTRUCTIONS = 'developer_instructions';

const CONFIG_FLAG = /^(-c|--config(?==|$))=?([^]+)?$/;
const SETTING = /^\s*developer_instructions\s*=([^]*)/;

/** Codex reads a value as TOML, and takes it as typed if it is none. */
function textOf(value: string): string | undefined {
  try {
    return asString(parseToml(`value = ${value}`).value);
  } catch {
    return value.trim();
  }
}

/** A later -c would replace Bindery's text, so the user's are taken out, and the last is sent along with it. */
export function takeInstructions(given: readonly string[]): { args: string[]; instructions?: string } {
  let instructions: string | undefined;
  const args = withoutTakenFlags(given, CONFIG_FLAG, (_, setting) => {
    const value = SETTING.exec(setting)?.[1];
    if (value !== undefined) instructions = textOf(value);
    return value !== undefined;
  });
  return { args, instructions };
}

function valueOf(args: readonly string[], flag: RegExp): string | undefined {
  let found: string | undefined;
  withoutTakenFlags(args, flag, (_, value) => Boolean((found = value)));
  return found;
}

/** The settings that Codex would have without Bindery, given the flags that the user passes on. */
export function readBareConfig({ host, cwd, extraArgs = [] }: Run): CodexConfig {
  const folder = valueOf(extraArgs, /^(-C|--cd(?==|$))=?([^]+)?$/);
  const profile = valueOf(extraArgs, /^(-p|--profile(?==|$))=?([^]+)?$/);
  const ignoresUserConfig = extraArgs.includes('--ignore-user-config');
  return readCodexConfig(host, resolve(cwd, folder ?? ''), {}, { profile, ignoresUserConfig });
}
