// What a Profile or a tool may say to the modules. The engine reads none of it.
import { z } from 'zod';
import { Duration } from './duration';
import { fields, FilledText, Flag, listOf, Scalar } from './fields';

export const Mode = z.enum(['local', 'lan', 'hosted']);
export type Mode = z.infer<typeof Mode>;

export const Warmup = fields({
  prompt: FilledText.optional(),
  keyFiles: listOf(FilledText).optional().describe('From the checkout. A change to one rebuilds the base.'),
});

export const WorkspaceScope = z.enum(['thread', 'assistant']);
export const WorkspaceChoice = z.enum([...WorkspaceScope.options, 'none']);

export const WorkspacePolicy = fields({
  scope: WorkspaceChoice.optional().describe('Defaults to thread.'),
  ttl: Duration.optional(),
  idle: Duration.optional(),
  cleanOnExit: Flag.optional(),
  image: FilledText.optional().describe('Not enforced.'),
  memory: Scalar.optional().describe('Not enforced.'),
  network: Scalar.optional().describe('Not enforced.'),
});
export type WorkspacePolicy = z.infer<typeof WorkspacePolicy>;
