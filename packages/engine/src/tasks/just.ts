import { basename, dirname } from 'node:path';
import { isName, type JustItem, nestingOf, splitTokens, unquote } from './just-items';
import { hasAttribute, justfilesIn, type JustModule, readJustfile } from './just-modules';
import { isPosixShell, placeholder, shellWord, singleLine, type Task, type TaskReader } from './reader';

/** An `[arg]` attribute can turn a parameter into an option. */
function argumentFor({ attributes }: JustItem, name: string): string {
  const tokens = attributes.find(([kind, , about]) => kind === 'arg' && unquote(about) === name) ?? [];
  const option = (key: string, fallback: string) =>
    tokens.includes(key) ? (unquote(tokens[tokens.indexOf(key) + 2]) ?? fallback) : undefined;
  const [long, short] = [option('long', name), option('short', name.charAt(0))];
  const flag = long ? `--${long}` : short && `-${short}`;
  if (tokens.includes('flag')) return '';
  return [flag, !tokens.includes('value') && placeholder(name)].filter(Boolean).join(' ');
}

/** The arguments without which just refuses to run the recipe. */
function requiredArguments(recipe: JustItem): string[] {
  const [header = []] = splitTokens(recipe.tokens, ':');
  const tokens = header.filter((token) => token !== '@' && token !== '$').slice(1);
  let depth = 0;
  return tokens.flatMap((token, index) => {
    depth += nestingOf(token);
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (depth || !isName(token) || before === '=' || before === '*' || after === '=') return [];
    return `${argumentFor(recipe, token)}${before === '+' ? '...' : ''}` || [];
  });
}

function soleCommand(recipe: JustItem, { settings }: JustModule): string | undefined {
  const [, dependencies = []] = splitTokens(recipe.tokens, ':');
  const runsAsWritten =
    !hasAttribute(recipe, 'script', 'working-directory', 'env') &&
    !['working-directory', 'default-script'].some((name) => settings.has(name)) &&
    isPosixShell(settings.get('shell') ?? 'sh');
  if (dependencies.length || !runsAsWritten || /^\s*#!|\{\{|\$|(^|\n)[ \t]*#.*\\\n/.test(recipe.body)) return undefined;
  const lines = recipe.body.replace(/\\\n[ \t]*/g, '').split('\n');
  const commands = lines.map((line) => line.replace(/^\s*[@?-]*\s*/, '')).filter((line) => /^[^#]/.test(line));
  return singleLine(commands.join('\n'));
}

function findRecipe(
  module: JustModule | undefined,
  [name = '', ...rest]: string[],
): [JustItem, JustModule] | undefined {
  if (rest.length) return findRecipe(module?.modules.get(name)?.module, rest);
  const recipe = module?.recipes.get(name);
  return module && recipe && [recipe, module];
}

export const justRecipes: TaskReader = (host, path, text) => {
  const folder = dirname(path);
  const found = justfilesIn(host, folder);
  const just = found.length === 1 && found[0] === path ? 'just' : `just -f ${shellWord(basename(path))}`;

  function tasksOf(module: JustModule, prefix: string, inPrivate: boolean): Task[] {
    const isPrivate = (name: string, item: JustItem) =>
      inPrivate || name.startsWith('_') || hasAttribute(item, 'private');
    const describe = (name: string, item: JustItem, recipe: JustItem, owner: JustModule): Task => ({
      name: prefix + name,
      folder,
      summary: [just, prefix + name, ...requiredArguments(recipe)].join(' '),
      // A module's recipes run in the module's folder.
      body: owner.folder === folder ? soleCommand(recipe, owner) : undefined,
      unlisted: isPrivate(name, item),
    });
    return [
      ...[...module.recipes].map(([name, recipe]) => describe(name, recipe, recipe, module)),
      ...[...module.aliases].flatMap(([name, alias]) => {
        const target = findRecipe(module, alias.tokens.slice(3).filter(isName));
        return target ? describe(name, alias, ...target) : [];
      }),
      ...[...module.modules].flatMap(([name, { item, module: inner }]) => {
        const tasks = tasksOf(inner, `${prefix}${name}::`, isPrivate(name, item));
        // A module's name stands for all that it offers, as a file's does.
        const summary = tasks.flatMap((task) => (task.unlisted ? [] : task.summary)).join('; ');
        return [
          ...tasks,
          { name: prefix + name, folder, summary: summary || `${just} ${prefix}${name}`, unlisted: true },
        ];
      }),
    ];
  }

  return tasksOf(readJustfile(host, path, text), '', false);
};
