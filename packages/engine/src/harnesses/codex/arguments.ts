import { parse as parseToml } from 'smol-toml';
import { asString } from '../../files/values';

export const INSTRUCTIONS = 'developer_instructions';

const CONFIG_FLAG = /^(?:-c=?|--config(?:=|$))([^]*)/;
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
  const args: string[] = [];
  let instructions: string | undefined;
  const rest = [...given];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const attached = CONFIG_FLAG.exec(arg)?.[1];
    const value = SETTING.exec((attached === '' ? rest[0] : attached) ?? '')?.[1];
    if (value === undefined) {
      args.push(arg, ...(arg === '--' ? rest.splice(0) : []));
      continue;
    }
    instructions = textOf(value);
    if (attached === '') rest.shift();
  }
  return { args, instructions };
}
