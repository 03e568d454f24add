import { z } from 'zod';
import { Flag, Id } from '../fields';
import type { FeatureSchema } from './feature';

const AgentCaller = z.object({
  via: z.enum(['mcp', 'a2a']),
  launch: z.string().optional().describe('The launch whose agent called, if Bindery knows of one.'),
  profile: z.string().optional().describe("That launch's Profile."),
  root: z.string().describe('Shared by all the calls that go back to one first caller.'),
  depth: z.int().describe('1 for a call by an agent that was not itself called.'),
  conversation: z.string().describe('Shared by a call and its follow-ups. In A2A it is the contextId.'),
});
export type AgentCaller = z.infer<typeof AgentCaller>;

export const agents = {
  profile: {
    expose: Flag.optional().describe('Let other agents call this Profile. It is not inherited.'),
    calls: z.array(Id).optional().describe('The exposed Profiles that its agent gets a tool to call.'),
  },
  codes: { 'agent-not-exposed': 'warning' },
  record: { caller: AgentCaller.optional().describe('Set for a launch that another agent asked for.') },
} as const satisfies FeatureSchema;
