import { fieldName, type FieldPath, type Waiver } from '@bindery/schema';
import { isTable } from '../files/values';
import type { SecretSpan } from '../host';
import { isFilePath, isLiteralSecret, isPlaceholder, isSecretName, looksGenerated, isHarmlessSetting } from './shapes';

export interface FieldSecret {
  readonly path: FieldPath;
  readonly rule: string;
}

/** Maps whose keys are the user's own words, so that a key can say what its value is. */
const NAMED_VALUES: readonly PropertyKey[] = ['env', 'headers', 'facts', 'native'];

function isFiledSecret(name: string, value: string, map: PropertyKey | undefined): boolean {
  if (!isSecretName(name) || isHarmlessSetting(name, value)) return false;
  // A fact may be a remark, such as "in the vault". A program's variable or header is not, so it may hold spaces.
  const isForProgram = map === 'env' || map === 'headers';
  if (isForProgram && /pass(w|phrase)|cookie/i.test(name))
    return isLiteralSecret(value) || (!isPlaceholder(value) && !/\$\{|\{env:/.test(value));
  return isLiteralSecret(value);
}

const isKeyInPath = (part: string) =>
  looksGenerated(part, 24) && ((/[a-z]/.test(part) && /[A-Z]/.test(part)) || /^([a-z\d]+|[\da-f-]+)$/i.test(part));

function byPosition(path: FieldPath, value: string, previous: unknown): string | undefined {
  const name = path.at(-1);
  if (typeof name === 'string' && path.slice(0, -1).some((part) => NAMED_VALUES.includes(part)))
    return isFiledSecret(name, value, path.at(-2)) ? 'value under a secret name' : undefined;
  if (path.at(-2) === 'args') {
    const [, flag, inline] = /^--?([\w-]+)=(.*)$/s.exec(value) ?? [];
    const option = flag ?? (typeof previous === 'string' ? /^--?([\w-]+)$/.exec(previous)?.[1] : undefined);
    const argument = inline ?? value;
    const secret = option !== undefined && isFiledSecret(option, argument, 'args') && !argument.startsWith('-');
    return secret && !isFilePath(argument) ? 'secret argument' : undefined;
  }
  // Hosted MCP services often put the key in the address, under any name or none.
  if (name === 'url' && path.at(-2) === 'mcp') {
    const [, inPath = '', query = ''] = /^\w+:\/\/[^/?]*([^?]*)\??(.*)$/.exec(value) ?? [];
    const generated =
      inPath.split('/').some(isKeyInPath) ||
      query
        // An escaped comma makes a list of words look generated.
        .replace(/%2C/gi, ',')
        .split('&')
        .some((pair) => looksGenerated(pair.slice(pair.indexOf('=') + 1), 20) && !/^(\w+_)?(id|ref)=/i.test(pair));
    return generated ? 'key in a URL' : undefined;
  }
  return undefined;
}

/** Every field of an entry or overlay that holds a secret and is not waived. A secret key is reported at its parent. */
export function findSecretFields(
  entry: { readonly waive?: readonly Waiver[] },
  findSecrets: (text: string) => readonly SecretSpan[],
): FieldSecret[] {
  const visit = (value: unknown, path: FieldPath, previous?: unknown): FieldSecret[] => {
    if (Array.isArray(value))
      return value.flatMap((member, index) => visit(member, [...path, index], value[index - 1]));
    if (isTable(value))
      return Object.entries(value).flatMap(([key, member]) => {
        const inKey = findSecrets(key)[0];
        return inKey ? { path, rule: inKey.rule } : visit(member, [...path, key]);
      });
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const rule = findSecrets(String(value))[0]?.rule ?? byPosition(path, String(value), previous);
    return rule ? [{ path, rule }] : [];
  };
  const waived = (entry.waive ?? []).filter(({ code }) => code === 'secret-found').map(({ at }) => at);
  return visit(entry, []).filter(({ path }) => !waived.includes(fieldName(path)));
}
