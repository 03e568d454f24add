import { SEVERITIES } from '@bindery/schema';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shipped } from '../src/system/package';

const read = (path) => readFileSync(shipped(path), 'utf8');
const testsIn = (folder) =>
  readdirSync(shipped(folder))
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => read(join(folder, name)));
const tests = ['packages/engine/test', 'apps/server/test', 'e2e'].flatMap(testsIn).join('\n');
const SECTIONS = { error: 'Errors', warning: 'Warnings', info: 'Information' };

test.each(Object.entries(SEVERITIES))(
  '%s is documented under its severity, and a test expects it',
  (code, severity) => {
    const section = read('docs/diagnostics.md')
      .split('\n## ')
      .find((text) => text.startsWith(SECTIONS[severity]));
    expect(section).toContain(`| \`${code}\` |`);
    expect(tests).toMatch(new RegExp(`'${code}[' ]`));
  },
);
