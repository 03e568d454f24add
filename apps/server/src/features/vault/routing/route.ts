import { z } from 'zod';
import { type App, compileView, compileWithoutStalling, type ExplainRequest, MAY_GUESS_PROJECT } from '../../../core';
import { searchDocuments } from '../search';

const ROUTED_DOCUMENTS = 3;
const KINDS: Record<string, PromptItemMatch['kind'] | undefined> = { instruction: 'directive', skill: 'skill' };

export const PromptItemMatch = z.object({
  kind: z.enum(['directive', 'skill', 'knowledge', 'document']),
  id: z.string(),
  why: z.string(),
  path: z.string().optional(),
  text: z.string().optional().describe("A directive's text."),
  launched: z.boolean().describe('Whether a headless launch with this prompt brings it in.'),
});
export type PromptItemMatch = z.infer<typeof PromptItemMatch>;

export async function matchPromptToItems(app: App, request: ExplainRequest, text: string): Promise<PromptItemMatch[]> {
  const { view } = await compileWithoutStalling(compileView, app, { ...request, prompt: text }, MAY_GUESS_PROJECT);
  const matches = view.items
    .filter(({ reason }) => reason.code === 'triggered')
    .map((item): PromptItemMatch => ({
      kind: KINDS[item.kind] ?? 'knowledge',
      id: item.key,
      why: item.reason.message,
      path: item.path,
      text: item.kind === 'instruction' ? item.text : undefined,
      launched: true,
    }));
  const documents = await searchDocuments(app, { ...request, q: text, step: 'metadata', limit: ROUTED_DOCUMENTS });
  for (const { id, title, path } of documents.items)
    matches.push({ kind: 'document', id, path, why: `search finds these words in "${title}"`, launched: false });
  return matches;
}
