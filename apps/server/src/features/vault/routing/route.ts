import { z } from 'zod';
import { type App, compileView, type ExplainRequest, MAY_GUESS } from '../../../core';
import { search } from '../search';

const ROUTED_DOCUMENTS = 3;
const KINDS: Record<string, RouteMatch['kind'] | undefined> = { instruction: 'directive', skill: 'skill' };

export const RouteMatch = z.object({
  kind: z.enum(['directive', 'skill', 'knowledge', 'document']),
  id: z.string(),
  why: z.string(),
  path: z.string().optional(),
  text: z.string().optional().describe("A directive's text."),
  launched: z.boolean().describe('Whether a headless launch with this prompt brings it in.'),
});
export type RouteMatch = z.infer<typeof RouteMatch>;

export async function matchPromptToItems(app: App, request: ExplainRequest, text: string): Promise<RouteMatch[]> {
  const { view } = compileView(app, { ...request, prompt: text }, MAY_GUESS);
  const matches = view.items
    .filter(({ reason }) => reason.code === 'triggered')
    .map((item): RouteMatch => ({
      kind: KINDS[item.kind] ?? 'knowledge',
      id: item.key,
      why: item.reason.message,
      path: item.path,
      text: item.kind === 'instruction' ? item.text : undefined,
      launched: true,
    }));
  const documents = await search(app, { ...request, q: text, step: 'metadata', limit: ROUTED_DOCUMENTS });
  for (const { id, title, path } of documents.items)
    matches.push({ kind: 'document', id, path, why: `search finds these words in "${title}"`, launched: false });
  return matches;
}
