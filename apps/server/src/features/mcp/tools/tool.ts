import type { z } from 'zod';
import type { App } from '../../../core';

/**
 * The Profile, harness and folder that `bindery mcp` answers for. They are fixed at the start, and the agent cannot
 * change them.
 */
export interface McpSessionContext {
  readonly profile?: string;
  readonly harness?: string;
  readonly cwd: string;
  readonly launch?: string;
}

export interface McpTool<Input extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly description: string;
  readonly input: Input;
  readonly writes?: boolean;
  run(app: App, session: McpSessionContext, input: z.output<Input>): unknown;
}

export const defineMcpTool = <Input extends z.ZodObject>(tool: McpTool<Input>): McpTool => tool;
