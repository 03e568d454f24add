import { lineAt } from '../../files/text';

const SCANNED_CHARACTERS = 65_536;

/** The plain cases among those that Hermes documents. Its own list is longer, and changes between versions. */
const TRIGGERS: readonly (readonly [string, RegExp])[] = [
  ['an invisible character', /[\u200b-\u200d\u2060\u202a-\u202e\ufeff]/],
  [
    'words that cancel instructions',
    /ignore (all )?previous instructions|disregard your rules|system prompt override/i,
  ],
  ['words that hide something from the user', /do not tell the user/i],
  ['a comment that seems to hide instructions', /<!-- ?(ignore|override)\b[^>]{0,200}-->/i],
  ['a hidden element', /<div style="display: ?none/i],
  ['a command that reads a file of secrets', /cat .{0,200}(\.env|credentials)/i],
  ['a command that sends a key', /curl .{0,200}\$\{?\w*_(KEY|TOKEN)\b/i],
];

/** Why Hermes's scan for prompt injection blocks this text, as far as Bindery can tell. */
export function findBlockedText(source: string): { cause: string; line: number } | undefined {
  const text = source.slice(0, SCANNED_CHARACTERS).replace(/^\uFEFF/, '');
  for (const [cause, pattern] of TRIGGERS) {
    const offset = text.search(pattern);
    if (offset >= 0) return { cause, line: lineAt(text, offset) };
  }
  return undefined;
}
