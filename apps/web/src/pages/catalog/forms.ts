import type { List } from '@bindery/schema';

export interface FieldSpec {
  /** Where the value goes in the entry, as in `mcp.command`. */
  readonly path: string;
  readonly label: string;
  readonly kind:
    | 'text'
    | 'area'
    | 'number'
    | 'date'
    | 'flag'
    | 'inherited-flag'
    | 'choice'
    | 'harness'
    | 'chips'
    | 'lines'
    | 'pairs'
    | 'facts'
    | 'bindings'
    | 'json';
  readonly hint?: string;
  readonly choices?: readonly string[];
  /** For chips: the list that they refer to. */
  readonly refers?: List | 'selectors';
  /** Those of an entry's alternative forms that this field belongs to. */
  readonly variants?: readonly string[];
}

const field = (
  path: string,
  label: string,
  kind: FieldSpec['kind'] = 'text',
  more: Partial<FieldSpec> = {},
): FieldSpec => ({ path, label, kind, ...more });
const refs = (list: List, label: string) => field(list, label, 'chips', { refers: list });
const variant = (names: string | string[], ...fields: FieldSpec[]) =>
  fields.map((one) => ({ ...one, variants: [names].flat() }));

const PATH_HINT = 'Start with /, ~/ or project:';
const REFERENCE_HINT = 'Write a secret as ${NAME}. It is never stored.';
const GLOBAL = field('global', 'Global', 'flag', { hint: 'selected in every project' });
const UNLESS_LOADED = field('unlessLoaded', 'Unless loaded', 'flag', {
  hint: 'left out where the harness has it already',
});
const REACH = [
  field('within', 'Only in this folder', 'text', { hint: PATH_HINT }),
  field('harnesses', 'Only for these harnesses', 'chips'),
];
const LAST = [
  field('tags', 'Tags', 'chips'),
  field('waive', 'Waivers', 'json', { hint: 'JSON, as in [{"code": "stale", "at": "resource:archive"}]' }),
];

export const FORMS: Record<List, readonly FieldSpec[]> = {
  resources: [
    field('type', 'Type', 'text', { choices: ['server', 'database', 'service', 'cluster'] }),
    field('name', 'Display name'),
    field('ssh', 'SSH alias', 'text', { hint: 'A Host from ~/.ssh/config' }),
    field('purpose', 'Purpose', 'area'),
    field('facts', 'Facts', 'pairs'),
    field('endpoint', 'Endpoint'),
    field('credential.provider', 'Credential provider', 'text', { choices: ['env', 'file', '1password', 'vault'] }),
    field('credential.ref', 'Credential reference', 'text', { hint: "A variable's name or an id, never the secret" }),
    field('lastVerified', 'Last verified', 'date'),
    field('staleAfterDays', 'Stale after (days)', 'number', { hint: '30 unless set' }),
    refs('instructions', 'Brings instructions'),
    refs('knowledge', 'Brings knowledge'),
    refs('tools', 'Brings tools'),
    ...LAST,
  ],
  instructions: [
    ...variant('Text', field('text', 'Text', 'area')),
    ...variant('File', field('path', 'Path', 'text', { hint: PATH_HINT })),
    field('load', 'Load', 'choice', { choices: ['always', 'on-demand'] }),
    field('priority', 'Priority', 'number', { hint: 'Higher comes first' }),
    GLOBAL,
    field('keywords', 'Keywords', 'chips', { hint: 'When an on-demand instruction applies' }),
    field('globs', 'Globs', 'chips'),
    UNLESS_LOADED,
    field('fillsGap', 'Fills a gap, written for', 'text', {
      hint: 'Such as claude. Others get it only where they have no instructions',
    }),
    ...REACH,
    ...LAST,
  ],
  knowledge: [
    ...variant('File or folder', field('path', 'Path', 'text', { hint: PATH_HINT })),
    ...variant('Address', field('uri', 'URI')),
    ...variant('MCP resource', field('mcpResource', 'MCP resource')),
    field('description', 'Description'),
    field('load', 'Load', 'choice', { choices: ['on-demand', 'summary', 'always', 'never'] }),
    GLOBAL,
    ...LAST,
  ],
  skills: [
    field('path', 'Folder', 'text', { hint: 'The one that holds SKILL.md' }),
    GLOBAL,
    UNLESS_LOADED,
    ...REACH,
    ...LAST,
  ],
  tools: [
    ...variant(
      'Local MCP server',
      field('mcp.command', 'Command'),
      field('mcp.args', 'Arguments', 'lines', { hint: 'One on each line, or a JSON list' }),
      field('mcp.env', 'Variables', 'pairs', { hint: REFERENCE_HINT }),
      field('mcp.cwd', 'Folder'),
    ),
    ...variant(
      'Remote MCP server',
      field('mcp.url', 'URL'),
      field('mcp.headers', 'Headers', 'pairs', { hint: REFERENCE_HINT }),
      field('mcp.transport', 'Transport', 'choice', { choices: ['http', 'sse'] }),
    ),
    ...variant(
      ['Local MCP server', 'Remote MCP server'],
      field('mcp.startupTimeoutSeconds', 'Start-up timeout (seconds)', 'number'),
      field('mcp.toolTimeoutSeconds', 'Call timeout (seconds)', 'number'),
      field('mcp.includeTools', 'Only these of its tools', 'chips'),
      field('mcp.excludeTools', 'Not these of its tools', 'chips'),
    ),
    ...variant(
      "A harness's own server",
      field('native.harness', 'Harness', 'harness'),
      field('native.name', 'Server name'),
    ),
    ...variant('Command', field('cli', 'Command')),
    field('description', 'Description'),
    GLOBAL,
    field('autoApprove', 'Approve its calls', 'flag', { hint: 'without asking' }),
    field('required', 'Required', 'flag', { hint: 'a launch fails if it does not start' }),
    field('modeCompatibility', 'Works in these modes', 'chips', { hint: 'local, lan or hosted' }),
    UNLESS_LOADED,
    ...REACH,
    ...LAST,
  ],
  projects: [
    field('root', 'Folder', 'text', { hint: 'Start with / or ~/' }),
    field('bindings', 'Bindings', 'bindings'),
    field('facts', 'Facts', 'facts', { hint: 'A task, such as package.json#test, is read from that file' }),
    field('env', 'Variables', 'pairs', { hint: REFERENCE_HINT }),
    field('related', 'Related projects', 'pairs', { hint: 'Each with how it relates to this one' }),
    refs('instructions', 'Instructions'),
    refs('knowledge', 'Knowledge'),
    refs('skills', 'Skills'),
    refs('tools', 'Tools'),
    ...LAST,
  ],
  profiles: [
    field('harness', 'Harness', 'harness'),
    field('model', 'Model'),
    field('tokenBudget', 'Token budget', 'number'),
    field('extends', 'Extends', 'chips', { refers: 'profiles' }),
    field('include', 'Include', 'chips', { refers: 'selectors', hint: 'KIND:ID, KIND:* or tag:NAME' }),
    field('exclude', 'Exclude', 'chips', { refers: 'selectors', hint: 'Wins over include' }),
    field('onDemand', 'Only on demand', 'chips', { refers: 'selectors' }),
    field('switchOff.skills', 'Skills to switch off', 'chips', { hint: "The harness's own, as Explain names them" }),
    field('switchOff.plugins', 'Plugins to switch off', 'chips'),
    field('switchOff.subagents', 'Subagents to switch off', 'chips'),
    field('switchOff.servers', 'Servers to switch off', 'chips'),
    field('persona', 'Persona', 'text', { choices: ['none', 'openclaw'], hint: 'A folder in the vault, or a path' }),
    field('mcp', "Bindery's MCP server", 'inherited-flag', { hint: 'Lets the agent search, note and hand off' }),
    field('permissions', 'Permissions', 'choice', {
      choices: ['deny', 'ask'],
      hint: 'For a call that needs permission in a headless launch',
    }),
    field('expose', 'Expose', 'flag', { hint: 'lets other agents call this Profile' }),
    field('calls', 'Profiles that it may call', 'chips', { hint: 'Each must be exposed' }),
    field('base', 'Base session', 'text', { choices: ['default', 'none'] }),
    field('warmup.keyFiles', 'Key files', 'chips', { hint: 'A change to one rebuilds the base' }),
    field('warmup.prompt', 'Warm-up prompt', 'area'),
    field('workspace', 'Workspace', 'json', { hint: 'JSON, as in {"scope": "thread", "ttl": "30m"}' }),
    field('native', 'Native settings', 'json', {
      hint: 'JSON by harness, as in {"codex": {"sandbox_mode": "workspace-write"}}',
    }),
    ...LAST,
  ],
};

export const variantsOf = (list: List): string[] => [...new Set(FORMS[list].flatMap(({ variants = [] }) => variants))];

export const fieldsOf = (list: List, chosen: string | undefined): FieldSpec[] =>
  FORMS[list].filter(({ variants }) => !variants || variants.includes(chosen ?? ''));
