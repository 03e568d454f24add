// The files of a bundle. Only the manifest is required.
import {
  byName,
  fields,
  FilledText,
  Flag,
  Id,
  Instruction,
  Knowledge,
  listOf,
  McpServer,
  Mode,
  Profile,
  Text,
  Tool,
} from '@bindery/schema';
import { z } from 'zod';

export const BUNDLE_FILE_NAMES = {
  manifest: 'bundle.toml',
  agents: 'AGENTS.md',
  user: 'USER.md',
  skills: 'skills',
  mcp: 'mcp.json',
  approval: 'policies/approval.json',
  sandbox: 'policies/sandbox.json',
  capabilities: 'manifests/capabilities.json',
} as const;

const SETTING_NAMES = [
  'harness',
  'model',
  'exclude',
  'onDemand',
  'tokenBudget',
  'native',
  'base',
  'warmup',
  'waive',
] as const;

/** Those that a Profile has in this build, which may be without the feature that brings one. */
const settings = Object.fromEntries(
  SETTING_NAMES.filter((name) => name in Profile.shape).map((name) => [name, Profile.shape[name]]),
) as Pick<typeof Profile.shape, (typeof SETTING_NAMES)[number]>;

export const BundleManifest = fields({
  id: Id,
  name: Text.optional(),
  version: FilledText.optional(),
  mode: Mode.optional(),
  ...settings,
  instructions: z.array(Instruction).optional(),
  knowledge: z.array(Knowledge).optional(),
});
export type BundleManifest = z.infer<typeof BundleManifest>;

const { description, autoApprove, modeCompatibility } = Tool.shape;

/** As in .mcp.json, so that one can be copied in. */
const Server = McpServer.safeExtend({
  type: z.enum(['stdio', 'http', 'streamable-http', 'sse']).optional(),
  disabled: Flag.optional(),
  ...{ description, autoApprove, modeCompatibility },
});

export const BundleMcpFile = fields({ $schema: Text.optional(), mcpServers: byName(Server).optional() });

export const ApprovalPolicy = fields({ default: z.enum(['read-only', 'ask']).optional(), deny: listOf(Id).optional() });
export type ApprovalPolicy = z.infer<typeof ApprovalPolicy>;

export const BundleCapabilities = fields({ version: FilledText.optional(), tools: listOf(Id).optional() });
export type BundleCapabilities = z.infer<typeof BundleCapabilities>;

export const MAX_BUNDLE_FILES = 2000;
