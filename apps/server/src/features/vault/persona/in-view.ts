import { DROPPED_LINE, type InjectedEntry, readText, unreadable, withTilde } from '@bindery/engine';
import type { Diagnostic } from '@bindery/schema';
import { type App, featureTextAsInstruction, type ViewContext, type ViewExtension } from '../../../core';
import { vaultPath } from '../files';
import { bodyBelowFrontMatter } from '../front-matter';
import { keepSectionsForHarness, PERSONA_PART_IDS, PERSONA_PARTS, personaFilePath, personaFoldersOf } from './files';

export function injectPersona(
  app: Pick<App, 'machine'>,
  { host, request, catalog, profile, harness }: ViewContext,
): ViewExtension[] {
  if (request.withoutPersonalText) return [];
  const persona = personaFoldersOf(app, catalog, profile);
  const [folder, ...fallbacks] = persona.folders;
  const offered: InjectedEntry[] = [];
  const diagnostics: Diagnostic[] = [];
  if (!folder || (!persona.source && !host.stat(folder))) return [];
  if (!host.stat(folder) && (fallbacks.length || folder !== vaultPath(app, 'persona')))
    diagnostics.push(
      unreadable(host, folder, { problem: 'missing', detail: 'does not exist' }, { item: persona.source }),
    );

  PERSONA_PART_IDS.forEach((part, index) => {
    const path = personaFilePath(host, persona, part) ?? '';
    const read = readText(host, path);
    if (typeof read !== 'string') {
      if (read.problem !== 'missing') diagnostics.push(unreadable(host, path, read));
      return;
    }
    const { body, firstLine } = bodyBelowFrontMatter(read);
    const text = keepSectionsForHarness(body, harness.id);
    if (!text.replaceAll(DROPPED_LINE, '').trim()) return;
    const reason = { code: 'persona', message: persona.source ? `the persona of ${persona.source}` : 'your persona' };
    const rendered = {
      section: 'middle',
      text: `## ${PERSONA_PARTS[part].heading}\n${text}`,
      path,
      firstLine: firstLine - 1,
      priority: -index,
    } as const;
    const origin = { layer: 'user', source: withTilde(path, host.home) } as const;
    offered.push({ ...featureTextAsInstruction(`persona/${part}`, origin, reason, rendered), profileField: 'persona' });
  });
  return [{ offered, diagnostics }];
}
