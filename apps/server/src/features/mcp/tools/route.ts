import { z } from 'zod';
import { matchPromptToItems } from '../../vault/routing';
import { defineMcpTool } from './tool';

export const promptRoutingMcpTool = defineMcpTool({
  name: 'route',
  description: 'Say which directives, skills and documents apply to a task, and why.',
  input: z.object({ text: z.string().min(1).describe('The task, in a sentence or two.') }),
  run: (app, session, { text }) => matchPromptToItems(app, session, text),
});
