import { HARNESSES } from '@bindery/engine';
import { ITEM_LISTS, type List, LISTS } from '@bindery/schema';
import type { Command } from 'commander';
import type { AppWithCatalog } from '../core/app';
import { listCatalogChanges } from '../core/catalog/history/list';
import { print } from '../core/commands/output';
import { writeToStdout } from '../core/commands/stdout';
import { recentLaunchIds } from '../core/launch/records';
import { loadProjectConfig } from '../core/sharing/project-config';
import { MAY_GUESS_PROJECT, resolveProject } from '../core/view/place';
import { parseBashCompletionLine } from './bash-words';
import { completeFieldsToSet, completeFieldsToUnset } from './complete-fields';
import { withApp } from './with-app';

// Each script hands the words typed so far to `bindery __complete`, and treats its answers as plain text.
// An answer that ends in "=" or "." is the start of a word, so no space follows it.
const SCRIPTS = {
  bash: String.raw`_bindery() {
  local word; COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(bindery __complete --bash -- "#{COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  if [[ #{COMPREPLY[0]-} == *[=.] ]]; then compopt -o nospace 2>/dev/null; fi
}
complete -o default -F _bindery bindery`,
  zsh: String.raw`#compdef bindery
_bindery() {
  local -a found
  found=(#{(f)"$(bindery __complete -- "#{(@Q)words[2,CURRENT-1]}" "#{(Q)PREFIX}" 2>/dev/null)"})
  (( $#found )) || { compset -P '*='; _files; return }
  compadd -S '' -- #{(M)found:#*[=.]}
  compadd -- #{found:#*[=.]}
}
compdef _bindery bindery`,
  fish: String.raw`function __bindery_complete
    set -l typed (commandline -opc) (commandline -ct | string unescape | string collect -a)
    bindery __complete -- $typed[2..] 2>/dev/null
end
complete -c bindery -f -a '(__bindery_complete)'
complete -c bindery -n '__fish_seen_subcommand_from apply' -F`,
};

export const printCompletionScriptCommand = (shell: keyof typeof SCRIPTS): void =>
  print(SCRIPTS[shell].replaceAll('#{', '${'));

/** The values for an argument or option, by its name. `first` is the command's first argument. */
function valuesFor(app: AppWithCatalog, name: string, first: string, current: string): string[] {
  const place = resolveProject(app, { cwd: app.machine.cwd }, MAY_GUESS_PROJECT);
  const { catalog, layers } = loadProjectConfig(app, place);
  const ids = (list: List) => catalog.all(list).map(({ entry }) => entry.id);
  const roles = layers.flatMap(({ content, openRoles = [] }) => [...Object.keys(content.bindings ?? {}), ...openRoles]);
  const values: Record<string, (() => string[]) | undefined> = {
    profile: () => ids('profiles'),
    a: () => ids('profiles'),
    b: () => ids('profiles'),
    project: () => ids('projects'),
    resource: () => ids('resources'),
    role: () => roles,
    name: () => [...roles, ...ITEM_LISTS.flatMap(ids)],
    harness: () => HARNESSES.map(({ id }) => id),
    change: () => listCatalogChanges(app, { limit: 20 }).items.map(({ id }) => String(id)),
    kind: () => LISTS,
    key: () => [...catalog.byKey.keys()],
    'field=value': () => completeFieldsToSet(catalog, first, current),
    unset: () => completeFieldsToUnset(catalog.byKey.get(first)?.entry),
    launch: () => recentLaunchIds(app, 20),
  };
  return values[name === 'resume' ? 'launch' : name]?.() ?? [];
}

async function candidates(
  program: Command,
  [name, ...before]: readonly string[],
  current: string,
): Promise<readonly string[]> {
  if (name === undefined)
    return program
      .createHelp()
      .visibleCommands(program)
      .map((command) => command.name());
  const command = program.commands.find((one) => one.name() === name);
  if (!command) return [];
  if (command.commands.length) return candidates(command, before, current);
  if (current.startsWith('-')) return command.options.flatMap(({ long }) => long ?? []);
  const optionAt = (index: number) =>
    command.options.find(({ long, short, required }) => required && [long, short].includes(before[index] ?? ''));
  const given = before.filter((word, index) => !word.startsWith('-') && !optionAt(index - 1));
  const repeated = command.registeredArguments.find(({ variadic }) => variadic);
  const slot = optionAt(before.length - 1) ?? command.registeredArguments[given.length] ?? repeated;
  return slot?.argChoices ?? (slot ? withApp((app) => valuesFor(app, slot.name(), given[0] ?? '', current)) : []);
}

export async function printCompletions(given: string[], { bash }: { bash?: boolean }, self: Command): Promise<void> {
  const { words, replyFor } = bash
    ? parseBashCompletionLine(given[0] ?? '', given[1] ?? '')
    : { words: given, replyFor: String };
  const current = words.at(-1) ?? '';
  const found = await candidates(self.parent ?? self, words.slice(0, -1), current);
  writeToStdout(
    [...new Set(found)]
      .filter((word) => word.startsWith(current) && !word.includes('\n'))
      .map((word) => `${replyFor(word)}\n`)
      .join(''),
  );
}
