import { Lexer, Parser } from 'yaml';
import { MAX_NESTING } from './nesting';

const UNCLOSED_LIST = '[';

function isTooDeep(text: string): boolean {
  // Each level takes one of these signs, so most texts need no closer look.
  if ((text.match(/[[{:?-]/g)?.length ?? 0) <= MAX_NESTING) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING) return true;
  }
  return false;
}

/**
 * The library recurses until the stack overflows, and Node may then abort instead of throwing. So a text that is nested
 * too deeply gives way to one that is plainly invalid, which every caller handles.
 */
export const invalidIfTooDeep = (yaml: string): string => (isTooDeep(yaml) ? UNCLOSED_LIST : yaml);
