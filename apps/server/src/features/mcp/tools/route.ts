import { z } from 'zod';
import { matchPromptToItems } from '../../vault/routing';
import { defineAgentTool } from './tool';

export const routeTool = defineAgentTool({
  name: 'route',
  description: 'Say which directives, skills and documents apply to a task, and why.',
  input: z.object({ text: z.string().min(1).describe('The task, in a sentence or two.') }),
  run: (app, session, { text }) => matchPromptToItems(app, session, text),
});
