import { z } from 'zod';
import { routeText } from '../../vault/routing';
import { agentTool } from './tool';

export const routeTool = agentTool({
  name: 'route',
  description: 'Say which directives, skills and documents apply to a task, and why.',
  input: z.object({ text: z.string().min(1).describe('The task, in a sentence or two.') }),
  run: (app, session, { text }) => routeText(app, session, text),
});
