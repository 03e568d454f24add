import { Option } from 'commander';
import { type SubcommandAdder, JSON_OPTION, PROJECT_OPTION } from '../../core/commands/declare';
import { lazyActionWithApp, lazyActionWithoutApp } from '../actions';

export function declareCatalogCommands(command: SubcommandAdder): void {
  command(
    'import',
    'take in the SSH hosts, servers, rules and tasks that you already have',
    'import',
    'import --yes --skip resource:github.com',
    'import --yes --adopt github',
  )
    .option('--yes', 'store it; without this it only previews')
    .option('--all', "give every harness every other's instructions, not only where it has none")
    .addOption(new Option('--gaps-only', 'make what was imported for every harness fill only gaps').conflicts('all'))
    .option('--only <keys...>', 'import just these')
    .option('--skip <keys...>', 'leave these out')
    .option('--adopt [servers...]', "copy MCP servers' definitions instead of referring to them")
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../import'), 'importSetUpCommand'));

  command(
    'bind <role> <resource>',
    'give a resource a role here, registering this repository if it is new',
    'bind staging server-a',
  )
    .option('--note <text>', 'what the model should know about this role')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../project'), 'bindRoleCommand'));

  command('unbind <role>', 'remove a binding', 'unbind staging')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../project'), 'unbindRoleCommand'));

  command('verify <resource>', "confirm that a resource's facts hold today", 'verify server-a')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../doctor'), 'markResourceVerifiedCommand'));

  command(
    'allow [folder]',
    'review and approve what a .bindery.yaml or a bundle asks for',
    'allow',
    'allow ~/agents/triage --yes',
  )
    .option('--yes', 'approve without asking')
    .option('--revoke', 'withdraw the approval')
    .option(...PROJECT_OPTION)
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../allow'), 'approveProjectFileCommand'));

  command('relink [project]', 'tell Bindery that a project has moved to this folder', 'relink')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../project'), 'relinkProjectCommand'));

  command(
    'apply <file>',
    'store a manifest: all of it or nothing',
    'apply catalog.yaml --dry-run',
    'apply - --prune < catalog.yaml',
  )
    .option('--dry-run', 'show what would change')
    .option('--prune', 'delete stored entries that the manifest does not have')
    .option(...JSON_OPTION)
    .action(lazyActionWithoutApp(() => import('../manifest'), 'applyManifestCommand'));

  command('export', 'print everything stored, as a manifest', 'export > catalog.yaml')
    .option(...JSON_OPTION)
    .action(lazyActionWithApp(() => import('../manifest'), 'printManifestCommand'));
}
