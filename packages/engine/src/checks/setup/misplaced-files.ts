import { type Diagnostic, diagnostic } from '@bindery/schema';
import { basename, join, relative } from 'node:path';
import { readConfig } from '../../files/config';
import { splitFrontMatter } from '../../files/front-matter';
import { foldersDown, withTilde } from '../../files/paths';
import { asTable, unique } from '../../files/values';
import type { Host } from '../../host';
import { taskFilesIn } from '../../tasks/task';
import { lineOfKeys, type SetupContext, textOf } from './context';

/** Where people put a harness's servers by mistake, and where they belong: in a project, and at home. */
const SERVERS: Record<string, { wrong: string[]; project: string; home: string } | undefined> = {
  claude: {
    wrong: ['.claude/mcp.json', '.claude/.mcp.json', '.claude/settings.json', '.claude/settings.local.json'],
    project: '.mcp.json',
    home: '~/.claude.json',
  },
  codex: {
    wrong: ['.codex/mcp.json', '.codex/config.json'],
    project: '[mcp_servers] in .codex/config.toml',
    home: '[mcp_servers] in ~/.codex/config.toml',
  },
  gemini: { wrong: ['.gemini/mcp.json'], project: '.gemini/settings.json', home: '~/.gemini/settings.json' },
  opencode: {
    wrong: ['.opencode/mcp.json'],
    project: '"mcp" in opencode.json',
    home: '"mcp" in ~/.config/opencode/opencode.json',
  },
};

const SKILL_FOLDERS: Record<string, string | undefined> = {
  claude: '.claude/skills',
  codex: '.agents/skills',
  gemini: '.gemini/skills',
  copilot: '.github/skills',
  opencode: '.opencode/skills',
};

const SKILL_FOLDERS_AT_HOME: Record<string, string | undefined> = {
  copilot: '.copilot/skills',
  opencode: '.config/opencode/skills',
};

/** A task or a workflow may give any file to a harness, as with --mcp-config. */
function isHandedOver(host: Host, folder: string, path: string): boolean {
  const workflows = join(folder, '.github/workflows');
  const files = [...taskFilesIn(host, folder), ...host.list(workflows).map((name) => join(workflows, name))];
  return files.some((file) => textOf(host, file).includes(relative(folder, path)));
}

function misplacedServers({ host, harness }: SetupContext, folder: string): Diagnostic[] {
  const places = SERVERS[harness.id];
  return (places?.wrong ?? []).flatMap((name) => {
    const path = join(folder, name);
    const { values } = readConfig(host, path, 'jsonc');
    const key = ['mcpServers', 'mcp_servers', 'servers'].find((one) => Object.keys(asTable(values[one])).length);
    if (!key || isHandedOver(host, folder, path)) return [];
    return diagnostic('file-not-read', {
      message: `No harness reads the servers in ${withTilde(path, host.home)}.`,
      fix: `Move them to ${folder === host.home ? places?.home : places?.project}, or delete them.`,
      location: { path, line: lineOfKeys(textOf(host, path), key) },
    });
  });
}

/** A skill that is saved as NAME.md, or as skill.md where the file system minds the case. */
function misplacedSkills({ host, harness, found }: SetupContext, folder: string): Diagnostic[] {
  const below = (folder === host.home && SKILL_FOLDERS_AT_HOME[harness.id]) || SKILL_FOLDERS[harness.id];
  if (!below) return [];
  const skills = join(folder, below);
  return [...host.list(skills)].sort().flatMap((name) => {
    const right = join(skills, basename(name, '.md'), 'SKILL.md');
    if (host.stat(right) || /^(readme|index|skill|claude|agents)\.md$/i.test(name)) return [];
    const inside = host.list(join(skills, name)).find((file) => /^skills?\.md$/i.test(file));
    const path = join(skills, name, inside ?? '');
    if (!path.endsWith('.md') || found.some((file) => file.path === path)) return [];
    if (!splitFrontMatter(textOf(host, path)).fields.description || isHandedOver(host, folder, path)) return [];
    return diagnostic('file-not-read', {
      message: `${harness.name} does not take ${withTilde(path, host.home)} for a skill.`,
      fix: `Move it to ${relative(folder, right)}.`,
      location: { path, line: 1 },
    });
  });
}

export const checkMisplacedFiles = (context: SetupContext): Diagnostic[] =>
  unique([...foldersDown(context.root, context.cwd), context.host.home]).flatMap((folder) => [
    ...misplacedServers(context, folder),
    ...misplacedSkills(context, folder),
  ]);
