import { diagnostic } from '@bindery/schema';
import type { ConfigFile } from '../../files/config';
import { withTilde } from '../../files/paths';
import { dig, isTable } from '../../files/values';
import type { Host } from '../../host';

type Expectation = readonly [what: string, holds: (value: unknown) => boolean];

const OVERRIDES: unknown[] = ['on', 'off', 'name-only', 'user-invocable-only'];
const TEXT: Expectation = ['a string', (value) => typeof value === 'string'];
const FLAG: Expectation = ['true or false', (value) => typeof value === 'boolean'];
const LIST: Expectation = ['a list', Array.isArray];
const TABLE: Expectation = ['an object', isTable];
const tableOf = (what: string, holds: Expectation[1]): Expectation => [
  `an object whose values are ${what}`,
  (value) => isTable(value) && Object.values(value).every(holds),
];

/** The common keys. Claude Code checks many more. */
const EXPECTED: Record<string, Expectation> = {
  model: TEXT,
  language: TEXT,
  outputStyle: TEXT,
  agent: TEXT,
  disableAllHooks: FLAG,
  autoMemoryEnabled: FLAG,
  claudeMdExcludes: LIST,
  env: TABLE,
  statusLine: TABLE,
  'permissions.deny': LIST,
  enabledPlugins: tableOf('true or false', (value) => typeof value === 'boolean' || Array.isArray(value)),
  skillOverrides: tableOf('on, off, name-only or user-invocable-only', (value) => OVERRIDES.includes(value)),
  cleanupPeriodDays: ['a number above 0', (value) => typeof value === 'number' && value > 0],
};

/** Claude Code drops a whole settings file over one mistyped value. */
export function dropIfMistyped(host: Host, file: ConfigFile): ConfigFile {
  const fault = Object.entries(EXPECTED).find(([key, [, holds]]) => {
    const value = dig(file.values, ...key.split('.'));
    return value !== undefined && !holds(value);
  });
  if (!fault) return file;
  const [key, [what]] = fault;
  const problem = diagnostic('settings-ignored', {
    message: `Claude Code ignores all of ${withTilde(file.path, host.home)}, deny rules included, since ${key} is not ${what}.`,
    fix: `Correct or remove ${key}.`,
    location: { path: file.path },
  });
  return { ...file, state: 'broken', values: {}, diagnostics: [problem] };
}
