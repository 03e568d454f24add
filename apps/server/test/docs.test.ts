import { HARNESSES } from '@bindery/engine';
import { SEVERITIES } from '@bindery/schema';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pathInBinderyPackage } from '../src/system/package';

const SECTIONS = { error: 'Errors', warning: 'Warnings', info: 'Information' };

test.each(Object.entries(SECTIONS))(
  'the codes of severity %s are exactly those listed under "%s"',
  (severity, title) => {
    const section = readFileSync(pathInBinderyPackage('docs/diagnostics.md'), 'utf8')
      .split('\n## ')
      .find((text) => text.startsWith(title));
    const listed = [...section.matchAll(/^\| `([\w-]+)` \|/gm)].map(([, code]) => code);
    const codes = Object.keys(SEVERITIES).filter((code) => SEVERITIES[code] === severity);
    expect(listed.sort()).toEqual(codes.sort());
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
  await expect(page).toMatchFileSnapshot(pathInBinderyPackage('docs/support.md'));
});
