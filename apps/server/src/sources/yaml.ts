import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type YAMLError,
  type YAMLMap,
} from 'yaml';
import {
  type ParsedInputWithLines,
  lineInTree,
  type LineTree,
  MAX_NESTING_DEPTH,
  inputSyntaxError,
  decodeInputBytes,
  throwIfTooDeepOrProtoKey,
  nestingTooDeepError,
} from './document';
import { countEntriesParsedSoFar } from './yaml-count';

const MAX_ALIAS_COUNT = 10_000;
const LEXEMES_BETWEEN_COUNTS = 10_000;
const QUOTE_IT = 'Put the value in quotes if it holds ": ", "${" or " #", or starts with punctuation.';

// The parser's own messages may quote the text, and the text may be a secret.
const CAUSES: Partial<Record<ErrorCode, [message: string, fix: string]>> = {
  TAB_AS_INDENT: ['This line is indented with a tab, which YAML forbids.', 'Indent with spaces.'],
  BAD_INDENT: [
    'The indentation is off, or a bracket above is not closed.',
    'Line it up with its siblings, and close each bracket.',
  ],
  BLOCK_AS_IMPLICIT_KEY: ['This value holds ": ", or the next line is indented too far.', QUOTE_IT],
  MULTILINE_IMPLICIT_KEY: ['This line is not of the form "key: value".', 'Put a colon and a space after the key.'],
  MISSING_CHAR: ['A quote, comma, colon or dash is missing here.', `Check the line's punctuation. ${QUOTE_IT}`],
  BAD_DQ_ESCAPE: [
    'A backslash in double quotes starts an escape, and this is none.',
    'Use single quotes, or double the backslash.',
  ],
  TAG_RESOLVE_FAILED: ['A value that starts with "!" is a YAML tag.', QUOTE_IT],
  RESOURCE_EXHAUSTION: ['This is nested too deeply.', 'Flatten it.'],
};

function causeOf({ code }: YAMLError, line: string): [message: string, fix: string] {
  if (line.startsWith('```')) return ['This is a Markdown fence, not YAML.', 'Remove the ``` lines.'];
  if (/[:-]\u00a0/.test(line))
    return ['This line has a no-break space where YAML needs a plain one.', 'Retype the space.'];
  return CAUSES[code] ?? ['This is not valid YAML or JSON.', QUOTE_IT];
}

const keyName = (node: unknown) => (isPair(node) && isScalar(node.key) ? String(node.key.value) : undefined);

/** YAML reads `3.10` as 3.1, `007` as 7 and `path: ~` as nothing. The author meant what they typed. */
function keepAsTyped(document: Document): void {
  visit(document, {
    Scalar(_, node, ancestors) {
      if (node.type !== 'PLAIN' || node.source === undefined || ancestors.some((one) => keyName(one) === 'native'))
        return;
      const respelled = typeof node.value === 'number' && String(node.value) !== node.source;
      const isHome = node.source === '~' && ['path', 'root', 'cwd'].includes(keyName(ancestors.at(-1)) ?? '');
      if (respelled || isHome) node.value = node.source;
    },
  });
}

/** A member of a map starts at its key. */
function lineTreeOf(node: unknown, lines: LineCounter, start = node): LineTree {
  const offset = isNode(start) ? start.range?.[0] : undefined;
  const own = offset === undefined ? {} : { line: lines.linePos(offset).line };
  if (!isMap(node) && !isSeq(node)) return own;
  const members = node.items.map((item, index): [string, LineTree] =>
    isPair(item)
      ? [keyName(item) ?? '', lineTreeOf(item.value, lines, item.key)]
      : [String(index), lineTreeOf(item, lines)],
  );
  return { ...own, members: Object.fromEntries(members) };
}

/** Text copied from a web page may be indented with no-break spaces. One in the first column gives that away. */
const withPlainIndents = (text: string) =>
  /^\u00a0/m.test(text) ? text.replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length)) : text;

export interface YamlOptions {
  readonly emptyMeans?: object;
  /** Told now and then how many members the top-level lists have at least, so that it can throw before the rest is read. */
  readonly onListed?: (count: number) => void;
}

function* syntaxTreesOf(text: string, lineCounter: LineCounter, { onListed }: YamlOptions): Generator<CST.Token> {
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  let read = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The composer recurses, and when the stack overflows Node may abort instead of throwing.
    if (parser.stack.length > 3 * MAX_NESTING_DEPTH) throw nestingTooDeepError();
    if (++read % LEXEMES_BETWEEN_COUNTS === 0) onListed?.(countEntriesParsedSoFar(parser.stack));
  }
  yield* parser.end();
}

function parseShallow(text: string, lineCounter: LineCounter, options: YamlOptions) {
  try {
    // The library would compare each key with all before it, so throwIfKeyRepeats does that job.
    const composer = new Composer({ merge: true, stringKeys: true, uniqueKeys: false });
    return [...composer.compose(syntaxTreesOf(text, lineCounter, options))];
  } catch (error) {
    throw error instanceof RangeError ? nestingTooDeepError() : error;
  }
}

function throwIfKeyRepeats({ items }: YAMLMap, lines: LineCounter): void {
  const seen = new Set<unknown>();
  for (const { key } of items) {
    if (!isScalar(key)) continue;
    if (seen.has(key.value))
      throw inputSyntaxError(
        'This key is a duplicate of one above it.',
        'Keep one of them, or merge their values.',
        lines.linePos(key.range?.[0] ?? 0).line,
      );
    seen.add(key.value);
  }
}

/** Reads YAML, and so JSON too. */
export function parseYamlDocument(bytes: Uint8Array, options: YamlOptions = {}): ParsedInputWithLines {
  const { value, findLines } = parseYamlText(decodeInputBytes(bytes), options);
  let lines: LineTree | undefined;
  return { value, lineOf: (path) => lineInTree((lines ??= findLines()), path) };
}

export function parseYamlText(
  source: string,
  options: YamlOptions = {},
): { value: unknown; findLines: () => LineTree } {
  const { emptyMeans } = options;
  const text = withPlainIndents(source);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number | undefined) => (offset === undefined ? undefined : lineCounter.linePos(offset).line);
  const documents = parseShallow(text, lineCounter, options);

  const errors: YAMLError[] = documents.flatMap((one) => [
    ...one.errors,
    ...one.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED'),
  ]);
  const error = errors.find(({ code }) => code === 'TAB_AS_INDENT') ?? errors[0];
  if (error) {
    const line = lineAt(error.pos[0]) ?? 1;
    throw inputSyntaxError(...causeOf(error, text.split('\n')[line - 1] ?? ''), line);
  }

  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (!document && emptyMeans) return { value: emptyMeans, findLines: () => ({}) };
  if (!document) throw inputSyntaxError('This is empty.', 'A manifest starts with "version: 1".');
  if (second)
    throw inputSyntaxError(
      'A second document starts here.',
      'Remove the "---", and merge the two.',
      lineAt(second.range[0]),
    );
  const anchors = new Set<string>();
  let aliases = 0;
  visit(document, (_, node, ancestors) => {
    if (ancestors.length > 3 * MAX_NESTING_DEPTH) throw nestingTooDeepError();
    if (isMap(node)) throwIfKeyRepeats(node, lineCounter);
    if (isNode(node) && node.anchor) anchors.add(node.anchor);
    if (isAlias(node) && ++aliases > MAX_ALIAS_COUNT)
      throw inputSyntaxError('This has more than 10,000 aliases.', 'Write the values out.');
    if (isAlias(node) && !anchors.has(node.source))
      throw inputSyntaxError(
        'A value that starts with "*" is an alias, and this one has no anchor.',
        QUOTE_IT,
        lineAt(node.range?.[0]),
      );
  });
  keepAsTyped(document);

  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
  } catch {
    throw inputSyntaxError(
      'Its aliases expand too far, or merge something that is not a map.',
      'Write the values out.',
    );
  }
  throwIfTooDeepOrProtoKey(value);
  return { value, findLines: () => lineTreeOf(document.contents, lineCounter) };
}
