import type { Diagnostic } from '@bindery/schema';
import { parse as parseJsonc, type ParseError } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import type { Host, ReadFailure } from '../host';
import { parseYaml } from './front-matter';
import { isNestedTooDeeply, MAX_NESTING } from './nesting';
import { lineAt, readText } from './text';
import { unreadable } from './unreadable';
import { isTable, type Table } from './values';

// ~/.claude.json keeps history, and grows far past any other configuration file.
const MAX_CONFIG_BYTES = 64 * 1024 * 1024;

export type ConfigFormat = 'json' | 'jsonc' | 'toml' | 'yaml';

/** Another program's configuration file. Missing, empty and broken are three things; all have empty `values`. */
export interface ConfigFile {
  readonly path: string;
  readonly state: 'read' | 'missing' | 'empty' | 'broken';
  readonly values: Table;
  readonly diagnostics: readonly Diagnostic[];
}

/** Returns the line at fault rather than the parser's message, which would quote the file. */
function parse(text: string, format: ConfigFormat): Table | number {
  if (format === 'yaml') return parseYaml(text) ?? 1;
  if (format === 'toml') {
    try {
      return parseToml(text, { integersAsBigInt: 'asNeeded' });
    } catch (error) {
      return error instanceof TomlError ? error.line : 1;
    }
  }
  try {
    const values: unknown = JSON.parse(text);
    return isTable(values) ? values : 1;
  } catch {
    const errors: ParseError[] = [];
    const lenient = format === 'jsonc';
    const values: unknown = parseJsonc(text, errors, { allowTrailingComma: lenient, disallowComments: !lenient });
    return !errors[0] && isTable(values) ? values : lineAt(text, errors[0]?.offset ?? 0);
  }
}

function parseUnlessTooDeep(text: string, format: ConfigFormat): Table | number | undefined {
  try {
    const values = parse(text, format);
    return isNestedTooDeeply(values) ? undefined : values;
  } catch (error) {
    // The lenient parser recurses.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function readConfig(host: Host, path: string, format: ConfigFormat): ConfigFile {
  const broken = (failure: ReadFailure, line?: number): ConfigFile => ({
    path,
    state: 'broken',
    values: {},
    diagnostics: [unreadable(host, path, failure, { line })],
  });
  const text = readText(host, path, MAX_CONFIG_BYTES);
  if (typeof text !== 'string')
    return text.problem === 'missing' ? { path, state: 'missing', values: {}, diagnostics: [] } : broken(text);
  if (!text.trim()) return { path, state: 'empty', values: {}, diagnostics: [] };
  const values = parseUnlessTooDeep(text, format);
  if (values === undefined)
    return broken({ problem: 'unreadable', detail: `is nested more than ${MAX_NESTING} levels deep` });
  return typeof values === 'number'
    ? broken(
        {
          problem: 'unreadable',
          detail: `is not valid ${format.replace('jsonc', 'json').toUpperCase()} (line ${values})`,
        },
        values,
      )
    : { path, state: 'read', values, diagnostics: [] };
}
