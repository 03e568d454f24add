import { join, resolve } from 'node:path';
import { isInside } from '../../files/paths';
import type { Repository } from './repository';

const PATH = /^[\p{L}\p{N}_.@+-]+(\/[\p{L}\p{N}_.@+-]+)*\/?$/u;
const PLACEHOLDER =
  /\.\.\.|(^|[/_.-])(foo|bar|baz|x{3,}|y{4}|my|your|some|example|name|path\/to)([/_.-]|$)|\b[Mm]y[A-Z]|NNN|XXX/;
const USUAL_FILE = /^(src|lib|docs?|scripts?|tests?|tools|apps|packages)\/.*\.\w+$/;
const GENERATED =
  /(^|\/)(node_modules|dist|build|out|target|coverage|tmp|\.git|\.env[\w.]*|[^/]*\.local(\.\w+)?)(\/|$)/;

/** The paths on a line of prose: code spans with a slash, and the targets of links. */
export function pathsIn(line: string): { path: string; isLink: boolean }[] {
  const spans = [...line.matchAll(/`([^`]+)`(?!\]\()/g)].map(([, span = '']) => span.replace(/:[\d:-]{1,40}$/, ''));
  const links = [...line.replace(/`[^`]*`/g, '').matchAll(/\]\(([^()\s#]+)(?:[\s#][^()]*)?\)/g)].map(
    ([, target = '']) => target,
  );
  return [
    ...spans.filter((span) => /.\/./.test(span)).map((path) => ({ path, isLink: false })),
    ...links.filter((target) => /\.\w+$|\/$/.test(target)).map((path) => ({ path, isLink: true })),
  ].filter(({ path }) => PATH.test(path) && !PLACEHOLDER.test(path) && !GENERATED.test(path));
}

/** `bases` are the folders at which the path may start. */
export function isPathGone(
  repository: Repository,
  bases: readonly string[],
  { path, isLink }: { path: string; isLink: boolean },
): boolean {
  const { host, root } = repository;
  const targets = bases.map((base) => resolve(base, path));
  if (targets.some((target) => host.stat(target)) || !isInside(targets[0] ?? '', root)) return false;
  const tail = path.replace(/^(\.\.?\/)+|\/$/g, '');
  // A branch, a package and a media type have slashes too. A path starts in a folder that is there, or a usual one.
  const isAnchored =
    USUAL_FILE.test(tail) ||
    bases.some((base) => host.stat(join(base, tail.split('/')[0] ?? ''))?.kind === 'directory');
  const isPlainlyPath = /\.[a-z]\w{0,5}$|\/$/i.test(path);
  if (!isLink && !(isAnchored && isPlainlyPath && !path.startsWith('../'))) return false;
  if (targets.some((target) => isInside(target, root) && repository.mayBeAbsent(target))) return false;
  // An import names the .js file that a .ts file becomes.
  return !repository.hasAnywhere(tail.replace(/\.[cm]?js$/, ''));
}
