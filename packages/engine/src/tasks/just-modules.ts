import { dirname, join } from 'node:path';
import { expandPath, followLinks } from '../files/paths';
import type { Host } from '../host';
import { isName, type JustItem, justItems, splitTokens, unquote } from './just-items';
import { includeReader, missingFile, TaskFileError } from './reader';

/** A justfile with its imports merged in. */
export interface JustModule {
  readonly folder: string;
  readonly recipes: Map<string, JustItem>;
  readonly aliases: Map<string, JustItem>;
  /** Each setting's value, as text. */
  readonly settings: Map<string, string>;
  readonly modules: Map<string, { readonly item: JustItem; readonly module: JustModule }>;
}

const SYSTEMS = ['android', 'dragonfly', 'freebsd', 'linux', 'macos', 'netbsd', 'openbsd', 'unix', 'windows'];
const SYSTEMS_OF: Record<string, readonly string[]> = { darwin: ['macos', 'unix'], win32: ['windows'] };

export const hasAttribute = ({ attributes }: JustItem, ...names: readonly string[]): boolean =>
  attributes.some(([name = '']) => names.includes(name));

const isForThisSystem = ({ platform }: Host, item: JustItem) =>
  !hasAttribute(item, ...SYSTEMS) || hasAttribute(item, ...(SYSTEMS_OF[platform] ?? [platform, 'unix']));

/** Just takes these names in any case. */
export const justfilesIn = (host: Host, folder: string): string[] =>
  host
    .list(folder)
    .filter((name) => /^\.?justfile$/i.test(name))
    .sort()
    .map((name) => join(folder, name));

function moduleFile(host: Host, folder: string, name: string, given: string | undefined): string | undefined {
  const base = expandPath(given ?? name, host.home, folder);
  const candidates = [given === undefined ? `${base}.just` : base, join(base, 'mod.just'), ...justfilesIn(host, base)];
  return candidates.find((path) => host.stat(path)?.kind === 'file');
}

export function readJustfile(host: Host, top: string, source: string): JustModule {
  const readIncluded = includeReader(host);

  function readModule(path: string, text: string, parents: readonly string[]): JustModule {
    const module: JustModule = {
      folder: dirname(path),
      recipes: new Map(),
      aliases: new Map(),
      settings: new Map(),
      modules: new Map(),
    };
    const seen = new Set<string>();
    const depths = new Map<string, number>();
    let duplicate: JustItem | undefined;
    // The order is just's own, which decides between duplicates: a file's last import is read first.
    const pending = [{ path, text, chain: [...parents, followLinks(host, path)] }];
    for (let file = pending.pop(); file; file = pending.pop()) {
      const { chain } = file;
      for (const item of justItems(file.path, file.text).filter((one) => isForThisSystem(host, one))) {
        const { at, tokens } = item;
        const [keyword, name = '', ...rest] = tokens.filter((token) => token !== '?' && token !== '@');
        if (splitTokens(tokens, ':').length > 1 && keyword && isName(keyword)) {
          if (depths.has(keyword)) duplicate ??= item;
          if (chain.length > (depths.get(keyword) ?? Infinity)) continue;
          depths.set(keyword, chain.length);
          module.recipes.set(keyword, item);
        } else if (keyword === 'alias' && isName(name)) module.aliases.set(name, item);
        else if (keyword === 'set' && isName(name)) module.settings.set(name, rest.slice(1).join(' ') || 'true');
        else if (tokens.includes(':=') || keyword === 'unexport') continue;
        else if (keyword === 'import' || keyword === 'mod') {
          const given = keyword === 'mod' ? rest[0] : name;
          // A path such as x'$TOOLS/a.just' depends on the shell that runs just.
          if (/^x.*\$/.test(given ?? '')) continue;
          const target =
            keyword === 'mod'
              ? moduleFile(host, dirname(at.path), name, unquote(given))
              : expandPath(unquote(given) ?? '', host.home, dirname(at.path));
          const included = target && readIncluded(target, at);
          if (target === undefined || included === undefined) {
            if (tokens[1] === '?') continue;
            throw missingFile(at);
          }
          const real = followLinks(host, target);
          if (chain.includes(real)) throw new TaskFileError(at, 'imports in a circle', 'remove that line');
          if (keyword === 'mod') module.modules.set(name, { item, module: readModule(target, included, chain) });
          else if (!seen.has(real)) {
            seen.add(real);
            pending.push({ path: target, text: included, chain: [...chain, real] });
          }
        } else throw new TaskFileError(at, 'has a line that is no recipe or setting', 'indent it, or correct it');
      }
    }
    if (duplicate && module.settings.get('allow-duplicate-recipes') !== 'true')
      throw new TaskFileError(duplicate.at, 'defines a recipe a second time', 'rename or remove one of the two');
    return module;
  }

  return readModule(top, source, []);
}
