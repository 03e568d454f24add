import { type Position, TaskFileError } from './reader';

/** One statement of a makefile. Nothing in it is expanded yet. */
export type MakeLine = { readonly at: Position } & (
  | { readonly kind: 'command' | 'other'; readonly text: string }
  | { readonly kind: 'if' | 'else-if' | 'else' | 'endif' }
  | { readonly kind: 'include'; readonly files: string }
  | { readonly kind: 'variable'; readonly name: string; readonly operator: string; readonly value: string }
  | {
      readonly kind: 'rule';
      readonly targets: string;
      readonly prerequisites: string;
      readonly doubleColon: boolean;
      readonly command?: string;
    }
);

const MODIFIERS = /^(?:(?:export|override|private)\s+(?![:+?!]*=|:))*/;

/** Blanks out each `$(…)` and `${…}`, so that the punctuation inside is not taken for the line's own. */
export function maskReferences(text: string): string {
  let depth = 0;
  return text.replace(/\$[({$]|[^]/g, (part) => {
    const inside = depth > 0;
    if (part === '$(' || part === '${' || (inside && '({'.includes(part))) depth++;
    else if (inside && ')}'.includes(part)) depth--;
    return inside || depth ? '$'.repeat(part.length) : part;
  });
}

function parseStatement(whole: string, at: Position): MakeLine | undefined {
  const comment = maskReferences(whole).search(/(?<!\\)#|$/);
  const text = whole.slice(0, comment).trim().replace(MODIFIERS, '');
  if (!text) return undefined;
  const masked = maskReferences(text);
  const [assigned, name = '', operator = ''] = /^([^\s:=]+?)\s*(:{0,3}=|[+?!]=)/.exec(masked) ?? [];
  if (assigned)
    return { at, kind: 'variable', name: text.slice(0, name.length), operator, value: text.slice(assigned.length) };

  const [, word = '', rest = ''] = /^(\S+)\s*(.*)/s.exec(text) ?? [];
  if (/^ifn?(eq|def)($|\()/.test(word)) return { at, kind: 'if' };
  if (word === 'else') return { at, kind: rest ? 'else-if' : 'else' };
  if (word === 'endif') return { at, kind: 'endif' };
  if (/^[-s]?include$/.test(word)) return { at, kind: 'include', files: rest };
  if (word === 'define') return { at, kind: 'variable', name: /\S*/.exec(rest)?.[0] ?? '', operator: word, value: '' };

  const colon = masked.search(/(?<!\\):/);
  if (/^\s*((un)?export|vpath|undefine|-?load)(\s|$)/.test(whole) && !/^\S+\s*:/.test(whole)) return undefined;
  if (colon < 0) return { at, kind: 'other', text };
  const semicolon = masked.includes(';', colon) ? masked.indexOf(';', colon) : text.length;
  // `test: V = 1` sets a variable for a target, and defines none. Only the shell changes what a command means.
  if (masked.slice(colon, semicolon).includes('='))
    return /:\s*SHELL\b/.test(text) ? parseStatement(text.slice(colon + 1), at) : undefined;
  return {
    at,
    kind: 'rule',
    targets: text.slice(0, colon).replace(/&$/, ''),
    prerequisites: text.slice(colon, semicolon).replace(/^::?/, '').trim(),
    doubleColon: text[colon + 1] === ':',
    command: semicolon < text.length ? whole.slice(maskReferences(whole).indexOf(';') + 1) : undefined,
  };
}

/** `isCommand` is asked line by line, since the statements before a line decide whether it belongs to a recipe. */
export function* makeLines(path: string, source: string, isCommand: (text: string) => boolean): Generator<MakeLine> {
  let line = 1;
  let openDefines = 0;
  let defineAt: Position = { path };
  for (const text of source.split(/\n(?<!(?<!\\)(?:\\\\)*\\\n)/)) {
    const at = { path, line };
    line += text.split('\n').length;
    if (openDefines) {
      if (/^ *define\s/.test(text)) openDefines++;
      else if (/^(?!\t)\s*endef\b/.test(text)) openDefines--;
    } else if (isCommand(text)) yield { at, kind: 'command', text: text.slice(1) };
    else {
      const statement = parseStatement(text.replace(/\\\n\s*/g, ' '), at);
      if (statement?.kind === 'variable' && statement.operator === 'define') [openDefines, defineAt] = [1, at];
      if (statement) yield statement;
    }
  }
  if (openDefines) throw new TaskFileError(defineAt, 'has a define that never ends', 'add its endef');
}
