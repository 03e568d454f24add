import { z } from 'zod';
import { type App, compileView, type ExplainRequest, MAY_GUESS } from '../../../core';
import { agentTool } from '../../mcp/tools/tool';

const KINDS: Record<string, Match['kind'] | undefined> = { instruction: 'directive', skill: 'skill' };

export const Match = z.object({
  kind: z.enum(['directive', 'skill', 'knowledge', 'document']),
  id: z.string(),
  why: z.string(),
  path: z.string().optional(),
  text: z.string().optional().describe("A directive's text."),
  launched: z.boolean().describe('Whether a headless launch with this prompt brings it in.'),
});
export type Match = z.infer<typeof Match>;

export async function routeText(app: App, request: ExplainRequest, text: string): Promise<Match[]> {
  const { view } = await compileView(app, { ...request, prompt: text }, MAY_GUESS);
  const matches = view.items
    .filter(({ reason }) => reason.code === 'triggered')
    .map((item): Match => ({
      kind: KINDS[item.kind] ?? 'knowledge',
      id: item.key,
      why: item.reason.message,
      path: item.path,
      text: item.kind === 'instruction' ? item.text : undefined,
      launched: true,
    }));
  for (const { findDocuments } of app.hooks)
    for (const { id, title, path } of (await findDocuments?.(app, request, text)) ?? [])
      matches.push({ kind: 'document', id, path, why: `search finds these words in "${title}"`, launched: false });
  return matches;
}

export const routeTool = agentTool({
  name: 'route',
  description: 'Say which directives, skills and documents apply to a task, and why.',
  input: z.object({ text: z.string().min(1).describe('The task, in a sentence or two.') }),
  run: (app, session, { text }) => routeText(app, session, text),
});
