import { ancestors, findHarness, type Harness, HARNESSES, type Host, isInside } from '@bindery/engine';
import { join } from 'node:path';

/** What shows that a repository is set up for a harness. */
const SIGNS: Record<string, readonly string[] | undefined> = {
  claude: ['CLAUDE.md', '.claude', '.mcp.json'],
  codex: ['AGENTS.md', '.agents', '.codex'],
  opencode: ['opencode.json', 'opencode.jsonc', '.opencode'],
  copilot: ['.github/copilot-instructions.md', '.github/instructions', '.github/agents', '.github/skills'],
  gemini: ['GEMINI.md', '.gemini'],
  hermes: ['.hermes.md', 'HERMES.md'],
};

/** Those that are installed, or that the repository has files for. With none, the first still checks `.bindery.yaml`. */
export function harnessesInUse(host: Host, root: string, cwd: string): readonly Harness[] {
  const folders = ancestors(cwd).filter((folder) => isInside(folder, root));
  const inUse = HARNESSES.filter(
    ({ id, command }) =>
      findHarness(host, { command }) ??
      folders.some((folder) => SIGNS[id]?.some((name) => host.stat(join(folder, name)))),
  );
  return inUse.length ? inUse : HARNESSES.slice(0, 1);
}
