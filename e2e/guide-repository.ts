import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll } from '../apps/server/test/home';
import { BIN, realHome } from './real';

const described = (name, description, body) => `---\nname: ${name}\ndescription: ${description}\n---\n${body}\n`;

/** A repository that was set up for Claude Code alone. The guide finds its mistakes, and mends them. */
const FILES = {
  'CLAUDE.md': `# Shop

A web shop in TypeScript, with an Express API and a Postgres database.

- Run \`npm test\` before each commit.
- Prices are whole cents. All rounding happens in \`src/money.ts\`.
- Each route has its own file and its own test.
- A released migration is final. Add a new one to change a table.
- Try each release on staging first.
`,
  '.claude/skills/triage/SKILL.md': described(
    'triage',
    'Sorts #bug reports by urgency. Use it when asked what to fix next.',
    'Read the open reports, and put lost orders first.',
  ),
  '.claude/skills/release-notes/SKILL.md': described(
    'release-notes',
    'Writes release notes from the commits since the last tag, grouped into features, fixes and breaking changes. Use it when preparing a release.',
    'List the commits since the last tag, and write one line for each.',
  ),
  '.claude/agents/critic.md': described(
    'critic',
    'Reviews a change for mistakes in prices, taxes and refunds.',
    'Read the diff, and report each mistake with its line.',
  ),
  'package.json': { name: 'shop', scripts: { test: 'vitest run', lint: 'eslint .' } },
  'src/billing/money.ts': 'export const toCents = (amount: number) => Math.round(amount * 100);\n',
};

/** The home in which the manual's sessions run. Of the harnesses, it has the real Claude Code and Codex. */
export async function guideHome() {
  const home = await realHome();
  rmSync(join(home.shop, 'AGENTS.md'));
  for (const [path, content] of Object.entries(FILES)) home.write(`projects/shop/${path}`, content);
  commitAll(home);
  // Node's own folder stays off the PATH, since a developer may have other harnesses there.
  const programs = { claude: join(BIN, 'claude'), codex: join(BIN, 'codex'), node: process.execPath };
  for (const [name, path] of Object.entries(programs))
    home.write(`path/${name}`, `#!/bin/sh\nexec '${path}' "$@"\n`, 0o755);
  home.machine.env.PATH = '/usr/bin:/bin';
  delete home.machine.env.BINDERY_HOME;
  return home;
}
