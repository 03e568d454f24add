import type { Host } from '@bindery/engine';
import { join } from 'node:path';

const MAX_FOLDERS = 20_000;
const NOT_THE_PROJECTS = ['node_modules', 'vendor', 'third_party', 'dist', 'build', 'target', 'venv', '__pycache__'];
const HARNESS_FILE =
  /^((AGENTS|CLAUDE|GEMINI)(\.\w+)?\.md|opencode\.jsonc?|\.(mcp\.json|cursorrules|agents|claude|codex|cursor|gemini|github|opencode))$/;

/** The project's root, and the folders in it that have files for a harness. Nearer ones come first. */
export function foldersWithHarnessFiles(host: Host, root: string): string[] {
  const queue = [root];
  const found = [root];
  for (const folder of queue) {
    const names = [...host.list(folder)].sort();
    if (folder !== root && names.includes('.git')) continue;
    if (folder !== root && names.some((name) => HARNESS_FILE.test(name))) found.push(folder);
    const paths = names
      .filter((name) => !name.startsWith('.') && !NOT_THE_PROJECTS.includes(name))
      .map((name) => join(folder, name));
    // A link may lead out of the project, or in a circle.
    const folders = paths.filter((path) => host.stat(path)?.kind === 'directory' && host.realpath(path) === path);
    if (queue.length + folders.length > MAX_FOLDERS) host.onLimit?.(root, '20,000 folders');
    else queue.push(...folders);
  }
  return found;
}
