import { HARNESSES } from '@bindery/engine';
import { SEVERITIES } from '@bindery/schema';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/system/package';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const testsIn = (folder) =>
  readdirSync(packagePath(folder))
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

test('the support table is what the adapters declare', async () => {
  const rows = HARNESSES.map(({ name, tested, support: { text, knowledge, skills, mcp } }) =>
    [name, tested ?? 'not verified against the real program', text, knowledge, skills, mcp].join(' | '),
  );
  const page = `# Support

<!-- Generated from the adapters by: npx vitest run docs --update -->

| Harness | Tested version | Text | Knowledge | Skills | MCP |
|---|---|---|---|---|---|
${rows.map((row) => `| ${row} |`).join('\n')}

- \`native\`: the harness has a mechanism for exactly this.
- \`adapted\`: a mechanism meant for something wider carries it.
- \`prompt-only\`: the model is told of it in the text.
- \`none\`: it is left out, with the warning \`not-projected\`.
`;
  await expect(page).toMatchFileSnapshot(packagePath('docs/support.md'));
});
