import { contradictedBy, DROPPED_LINE, type InjectedEntry, resolveScope, unreadable, withTilde } from '@bindery/engine';
import { type Diagnostic, diagnostic, type Layer, plural, type View } from '@bindery/schema';
import { type App, featureTextAsInstruction, type ViewContext, type ViewExtension } from '../../../core';
import { vaultPath } from '../files';
import { memoryFoldersFor, type MemoryScope, profileMayReadMemoryScope } from './folders';
import { warmCorePath, MAX_WARM_CORE_LINES, parseWarmCoreLines, readWarmCore } from './warm-core';

const CAVEAT =
  'not authoritative: it may be wrong or outdated, and the roles, facts and instructions above hold over it';

const LAYER_OF: Partial<Record<MemoryScope, Layer>> = { project: 'project', agent: 'profile' };

export const countWarmCoreLinesInView = ({ items }: View): number =>
  items
    .filter(({ key, inclusion }) => key.startsWith('instruction:memory/') && inclusion !== 'omitted')
    .flatMap(({ text }) => text?.match(/^- /gm) ?? []).length;

/** Adds each scope's core.md to the View, narrowest scope first, up to the limit on lines for all of them together. */
export function injectWarmCores(app: Pick<App, 'db' | 'host' | 'machine'>, context: ViewContext): ViewExtension[] {
  const { host, request, catalog, layers } = context;
  if (request.withoutPersonalText || !host.stat(vaultPath(app, 'memory'))) return [];
  const scope = resolveScope(catalog, layers, app.machine.now());
  const offered: InjectedEntry[] = [];
  const diagnostics: Diagnostic[] = [];
  let linesLeft = MAX_WARM_CORE_LINES;
  for (const folder of memoryFoldersFor(app, context)) {
    const path = warmCorePath(folder);
    const core = readWarmCore(app, folder);
    const source = withTilde(path, host.home);
    const mayRead = profileMayReadMemoryScope(context, folder);
    if (typeof core !== 'string') {
      if (core.problem !== 'missing' && mayRead) diagnostics.push(unreadable(host, path, core));
      continue;
    }
    const consistent = parseWarmCoreLines(core).filter(({ text, line }) => {
      const item = mayRead ? contradictedBy(catalog, scope, text) : undefined;
      const code = item?.startsWith('fact:') ? 'fact-contradicted' : 'binding-contradicted';
      if (item)
        diagnostics.push(
          diagnostic(code, {
            item,
            message: `${source}:${line} is at odds with ${item}, so it is not sent.`,
            fix: 'Correct or remove that line.',
            location: { path, line },
          }),
        );
      return !item;
    });
    const kept = consistent.slice(0, linesLeft);
    if (mayRead) linesLeft -= kept.length;
    if (mayRead && kept.length < consistent.length)
      diagnostics.push(
        diagnostic('budget-exceeded', {
          message: `${plural(consistent.length - kept.length, 'line')} of ${source} did not fit the ${MAX_WARM_CORE_LINES} lines of memory.`,
          fix: 'Remove some, or promote them to knowledge.',
          location: { path },
        }),
      );
    if (!kept.length) continue;
    // Each line keeps its number, by which a secret in it is reported.
    const byLine = new Map(kept.map(({ line, text, class: noteClass }) => [line, `- ${noteClass}: ${text}`]));
    const lines = Array.from({ length: kept.at(-1)?.line ?? 0 }, (_, index) => byLine.get(index + 1) ?? DROPPED_LINE);
    const rendered = {
      section: 'last',
      text: [`## Memory, ${folder.scope} scope (${CAVEAT})`, ...lines].join('\n'),
      path,
      firstLine: 0,
      priority: -offered.length,
    } as const;
    const layer = LAYER_OF[folder.scope] ?? 'user';
    offered.push(
      featureTextAsInstruction(
        `memory/${folder.scope}`,
        { layer, source },
        { code: 'memory', message: 'the warm core, which is not authoritative' },
        rendered,
      ),
    );
  }
  return [{ offered, diagnostics }];
}
