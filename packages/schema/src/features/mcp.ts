import { Flag } from '../fields';
import type { FeatureSchema } from './feature';

export const mcp = {
  profile: { mcp: Flag.optional().describe("Give the agent Bindery's own MCP server.") },
} as const satisfies FeatureSchema;
