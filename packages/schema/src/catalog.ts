import { z } from 'zod';
import { PermissionMode } from './permission';
import { advice } from './plain/advice';
import { Day } from './day';
import { DiagnosticCode } from './diagnostic';
import {
  byName,
  exactlyOne,
  fields,
  FilledText,
  Flag,
  Id,
  listOf,
  numeric,
  Scalar,
  Text,
  VariableName,
} from './fields';
import { featureFields } from './features/merged';
import { Selector } from './keys';
import type { List } from './plain/vocabulary';

const Ids = listOf(Id).optional();
const Selectors = listOf(Selector).optional();
const Variables = z.record(VariableName, Text).optional();

export const Waiver = fields({
  code: DiagnosticCode,
  at: FilledText.describe('A field of this entry, such as facts.checksum, or FILE:LINE.'),
  reason: Text.optional(),
});
export type Waiver = z.infer<typeof Waiver>;

const entry = { id: Id, tags: Ids };
const waive = z.array(Waiver).optional().describe('False alarms, each for one place.');
const global = Flag.optional().describe('Selected in every project.');

const unlessLoaded = Flag.optional().describe(
  'Left out for a harness that already loads this text, or a skill or server of this name.',
);

/** Where an entry applies, once it is selected. */
const reach = {
  within: FilledText.optional().describe('Only for launches in this folder or below it, as in project:apps/web.'),
  harnesses: Ids.describe('Only for these harnesses.'),
};

export const Resource = fields({
  ...entry,
  type: Text.optional().describe('A free hint, such as server or database.'),
  name: Text.optional(),
  purpose: Text.optional(),
  facts: byName(Scalar).optional(),
  endpoint: Text.optional(),
  ssh: Text.pipe(
    z
      .string()
      .regex(
        /^[^\s-]\S*$/,
        advice('This is not an SSH alias.', 'Give only the name that follows "Host" in ~/.ssh/config.'),
      ),
  ).optional(),
  credential: fields({ provider: FilledText, ref: FilledText }).optional(),
  instructions: Ids,
  knowledge: Ids,
  tools: Ids,
  lastVerified: Day.optional(),
  staleAfterDays: numeric(z.int().positive()).optional().describe('Defaults to 30.'),
  waive,
});

export const Instruction = fields({
  ...entry,
  text: FilledText.optional(),
  path: FilledText.optional(),
  global,
  load: z.enum(['always', 'on-demand']).optional(),
  priority: numeric(z.number()).optional().describe('Higher comes first. Defaults to 0.'),
  keywords: listOf(FilledText).optional(),
  globs: listOf(FilledText).optional(),
  unlessLoaded,
  fillsGap: Id.optional().describe(
    'The harness that this file was written for. Another gets it only where it has no instructions of its own.',
  ),
  ...reach,
  waive,
}).superRefine(exactlyOne('text', 'path'));

export const Knowledge = fields({
  ...entry,
  path: FilledText.optional(),
  uri: FilledText.optional(),
  mcpResource: z.union([FilledText, fields({ server: Id, uri: FilledText })]).optional(),
  description: Text.optional(),
  global,
  load: z.enum(['always', 'summary', 'on-demand', 'never']).optional(),
  waive,
}).superRefine(exactlyOne('path', 'uri', 'mcpResource'));

export const Skill = fields({ ...entry, path: FilledText, global, unlessLoaded, ...reach, waive });

const HeaderName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, advice('This is not a header name.', 'Use letters, digits and hyphens.'));

const Seconds = numeric(z.number().positive().max(604_800)).optional();

export const McpServer = fields({
  command: FilledText.optional(),
  args: listOf(Text).optional(),
  env: Variables,
  cwd: FilledText.optional(),
  url: z
    .string()
    .trim()
    .regex(/^(https?:\/\/\S+|\$\{\S+)$/i, advice('This is not an HTTP URL.', 'Start it with http:// or https://.'))
    .optional(),
  headers: z.record(HeaderName, Text).optional(),
  transport: z.enum(['stdio', 'http', 'sse']).optional(),
  startupTimeoutSeconds: Seconds,
  toolTimeoutSeconds: Seconds,
  includeTools: listOf(FilledText).optional().describe('Only these of its tools are offered.'),
  excludeTools: listOf(FilledText).optional().describe('These of its tools are not offered.'),
})
  .superRefine(exactlyOne('command', 'url'))
  .superRefine((server, context) => {
    const local = server.command !== undefined;
    const misplaced = (local ? (['headers'] as const) : (['args', 'env', 'cwd'] as const)).find((key) => server[key]);
    const wrongTransport = server.transport !== undefined && local !== (server.transport === 'stdio');
    const key = misplaced ?? (wrongTransport ? 'transport' : undefined);
    const message = advice(`This does not apply to a server with a ${local ? 'command' : 'url'}.`, 'Remove it.');
    if (key) context.addIssue({ code: 'custom', path: [key], message });
  });

/** Where an agent runs: on this machine, on its network, or on a hosted service. */
export const Mode = z.enum(['local', 'lan', 'hosted']);
export type Mode = z.infer<typeof Mode>;

export const Tool = fields({
  ...entry,
  mcp: McpServer.optional(),
  native: fields({ harness: Id, name: FilledText }).optional(),
  cli: FilledText.optional().describe('A command that the agent is told about.'),
  description: Text.optional(),
  global,
  autoApprove: Flag.optional().describe('Let the agent call this MCP server without asking.'),
  required: Flag.optional().describe('Fail a launch in which this MCP server does not start.'),
  modeCompatibility: listOf(Mode).optional().describe('The modes in which this server works.'),
  unlessLoaded,
  ...reach,
  waive,
}).superRefine(exactlyOne('mcp', 'native', 'cli'));

export const Binding = fields({ resource: Id, note: Text.optional(), knowledge: Ids, tools: Ids });

export const Fact = z.union([
  Scalar,
  fields({ task: FilledText.describe('FILE#NAME, from the checkout, as in package.json#test.') }),
]);
export type Fact = z.infer<typeof Fact>;

export const Project = fields({
  ...entry,
  root: FilledText,
  bindings: byName(z.union([Id, Binding])).optional(),
  env: Variables,
  facts: byName(Fact).optional(),
  ...featureFields('project'),
  instructions: Ids,
  knowledge: Ids,
  skills: Ids,
  tools: Ids,
  waive,
});

export const Settings = z.record(z.string(), z.unknown());

const OwnNames = listOf(FilledText).optional();

export const Profile = fields({
  ...entry,
  harness: Id.optional(),
  model: FilledText.optional(),
  extends: z.union([Id, z.array(Id)]).optional(),
  include: Selectors,
  exclude: Selectors,
  onDemand: Selectors,
  switchOff: fields({ skills: OwnNames, plugins: OwnNames, subagents: OwnNames, servers: OwnNames })
    .optional()
    .describe("Names of the harness's own, which are off for this Profile's launches."),
  tokenBudget: numeric(z.int().positive()).optional(),
  permissions: PermissionMode.optional().describe(
    'Whether its headless launches ask for permission. Defaults to deny.',
  ),
  native: byName(Settings).optional().describe('Settings per harness, passed through.'),
  ...featureFields('profile'),
  waive,
});

export const ENTRY_SCHEMAS = {
  resources: Resource,
  instructions: Instruction,
  knowledge: Knowledge,
  skills: Skill,
  tools: Tool,
  projects: Project,
  profiles: Profile,
} satisfies Record<List, z.ZodType>;

export const Manifest = fields({
  $schema: z.string().optional(),
  version: z.preprocess(
    (value) => (typeof value === 'string' ? Number(value) : value),
    z.literal(1, advice('This must be 1, the only manifest version.', 'Start the manifest with "version: 1".')),
  ),
  resources: z.array(Resource).optional(),
  instructions: z.array(Instruction).optional(),
  knowledge: z.array(Knowledge).optional(),
  skills: z.array(Skill).optional(),
  tools: z.array(Tool).optional(),
  projects: z.array(Project).optional(),
  profiles: z.array(Profile).optional(),
});

const { id: _id, root: _root, ...sharedFields } = Project.shape;
const { projects: _projects, ...sharedLists } = Manifest.shape;

/** A repository's .bindery.yaml. */
export const ProjectFile = fields({ ...sharedLists, project: fields(sharedFields).optional() });

export type ProjectFields = Omit<Project, 'id' | 'root'>;
export type Resource = z.infer<typeof Resource>;
export type Instruction = z.infer<typeof Instruction>;
export type Knowledge = z.infer<typeof Knowledge>;
export type Skill = z.infer<typeof Skill>;
export type McpServer = z.infer<typeof McpServer>;
export type Tool = z.infer<typeof Tool>;
export type Binding = z.infer<typeof Binding>;
export type Project = z.infer<typeof Project>;
export type Settings = z.infer<typeof Settings>;
export type Profile = z.infer<typeof Profile>;
export type Manifest = z.infer<typeof Manifest>;

export type Entries = { [L in List]: z.infer<(typeof ENTRY_SCHEMAS)[L]> };
export type Entry<L extends List = List> = Entries[L];
/** An entry together with its list, so that checking `list` narrows `entry`. */
export type Listed<Lists extends List = List> = { [L in Lists]: { list: L; entry: Entries[L] } }[Lists];
