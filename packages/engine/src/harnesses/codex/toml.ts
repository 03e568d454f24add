import { isTable } from '../../files/values';

// Codex takes a value that is not valid TOML as literal text, quotes and all, so this must be exact.
const quote = (text: string) => JSON.stringify(text.toWellFormed()).replaceAll('\x7f', '\\u007f');
const key = (name: string) => (/^[\w-]+$/.test(name) ? name : quote(name));

/** One value on one line, which is the form that `-c` takes and TOML libraries do not write. */
export function inlineToml(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `[${value.map(inlineToml).join(', ')}]`;
  if (!isTable(value)) return String(value);
  const pairs = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${pairs.map(([name, member]) => `${key(name)} = ${inlineToml(member)}`).join(', ')}}`;
}
