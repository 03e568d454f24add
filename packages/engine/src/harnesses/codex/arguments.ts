import { parse as parseToml } from 'smol-toml';
import { asString } from '../../files/values';
import { withoutTakenFlags } from '../own-arguments';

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
