// A View holds the user's own files and entries too. These keep what the repository is answerable for.
import { followLinks, type Host, isInside, PROJECT_FILE } from '@bindery/engine';
import { type Diagnostic, type DiagnosticCode, sourceName, type View } from '@bindery/schema';
import { join } from 'node:path';

export interface FileLocation {
  readonly path: string;
  readonly line: number;
}

export type DiagnosticWithFileLocation = Diagnostic & { readonly location: FileLocation };

/** True of one machine and false of the next, so no commit can mend them. */
const ABOUT_THE_MACHINE: readonly DiagnosticCode[] = [
  'allow-rules-ignored',
  'command-missing',
  'env-unset',
  'managed-policy',
  'mcp-not-configured',
  'role-unbound',
  'ssh-alias-unknown',
];

function isAboutTheMachine(root: string, { native }: View, { code, location }: Diagnostic): boolean {
  if (code !== 'import-not-loaded') return ABOUT_THE_MACHINE.includes(code);
  // An import such as @~/mine.md is each person's own.
  return native.some(
    ({ path, importedBy }) =>
      importedBy?.path === location?.path && importedBy?.line === location?.line && !isInside(path, root),
  );
}

/** A check knows nobody's approvals or imports, so it words these to be true whatever they are. */
function wordedForEveryone({ code, message, fix }: Diagnostic): Partial<Diagnostic> {
  if (code === 'approval-needed')
    return {
      severity: 'info',
      message: message.replace('your approval.', "each person's approval, and the check leaves those out."),
      fix: 'After "bindery allow", "bindery explain" checks them.',
    };
  if (code === 'instructions-missing') return { fix: fix.replace(/, or run "bindery import".*/, '.') };
  return {};
}

/** Where the repository's own file declares an item. */
function declarationOf({ items, project }: View, key: string | undefined): FileLocation | undefined {
  const steps = items.find((item) => item.key === key)?.provenance ?? [];
  const [, name, line = 1] = /([^/]+?)(?::(\d+))?$/.exec(steps[0]?.source ?? '') ?? [];
  return name === PROJECT_FILE ? { path: join(project.root, name), line: Number(line) } : undefined;
}

function locatedInRepository(
  host: Host,
  root: string,
  view: View,
  diagnostics: readonly Diagnostic[],
): DiagnosticWithFileLocation[] {
  return diagnostics.flatMap((found) => {
    const given = found.location && isInside(found.location.path, root) ? found.location : undefined;
    const isThere = given && host.stat(given.path);
    const location = isThere ? given : declarationOf(view, found.item);
    if (!location) return [];
    // Git has no lines for a link, so a remark goes on the file behind it.
    const real = followLinks(host, location.path);
    return {
      ...found,
      ...wordedForEveryone(found),
      location: { path: isInside(real, root) ? real : location.path, line: location.line ?? 1 },
    };
  });
}

export function diagnosticsOfRepository(host: Host, root: string, view: View): DiagnosticWithFileLocation[] {
  const found = view.diagnostics.filter((one) => !isAboutTheMachine(root, view, one));
  return locatedInRepository(host, root, view, found);
}

/** What this machine lacks for the repository's files, as information. */
export function diagnosticsOfMachine(host: Host, root: string, view: View): DiagnosticWithFileLocation[] {
  const found = view.diagnostics.filter((one) => isAboutTheMachine(root, view, one));
  return locatedInRepository(host, root, view, found).map((one) => ({ ...one, severity: 'info' }));
}

/** What the repository adds to every request, largest first. */
export function requestPartsFromRepository(
  root: string,
  view: View,
): { name: string; tokens: number; location: FileLocation }[] {
  const files = view.native
    .filter(({ path }) => isInside(path, root))
    .map(({ path, tokens }) => ({ name: path, tokens, location: { path, line: 1 } }));
  const items = view.items.flatMap(({ key, tokens }) => {
    const location = declarationOf(view, key);
    return location ? { name: key, tokens, location } : [];
  });
  return [...files, ...items].filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
}

export function countRepositoryTokens(root: string, view: View): { tokens: number; uncounted: number } {
  const own = new Set(view.native.filter(({ path }) => isInside(path, root)).map((file) => sourceName(file)));
  const uncounted = (view.budget.uncounted ?? []).filter(
    ({ source }) => own.has(source) || declarationOf(view, source),
  );
  return {
    tokens: requestPartsFromRepository(root, view).reduce((sum, { tokens }) => sum + tokens, 0),
    uncounted: uncounted.length,
  };
}
