// The one file that names the modules. Their routes and commands load only when needed.
import { type Command, Option } from 'commander';
import type { Hooks } from '../services/hooks';

export const loadHooks = async (): Promise<Hooks[]> => [(await import('./sync/hooks')).syncHooks];

export const loadRoutes = async () => [...(await import('./sync/routes')).syncRoutes];

export function addModuleCommands(
  command: (usage: string, description: string, ...examples: string[]) => Command,
): void {
  command(
    'sync [hosts...]',
    'write the View as files for cursor, windsurf, trae, catpaw, cline, copilot or openclaw',
    'sync cursor',
    'sync cursor cline --yes',
    'sync --check',
  )
    .option('--profile <id>', "the Profile (default: the host's last, else coder)")
    .option('--project <id>', 'act on this project instead of the current folder')
    .option('--yes', 'write; without this it only previews')
    .addOption(new Option('--restore', 'undo the last sync here').conflicts('check'))
    .addOption(new Option('--check', 'exit 1 if a file has drifted').conflicts('yes'))
    .option('--json', 'print the HTTP shape')
    .action(async (hosts: string[], options: object) => (await import('./sync/command')).syncCommand(hosts, options));
}
