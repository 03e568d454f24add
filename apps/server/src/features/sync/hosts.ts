import type { Host, Table } from '@bindery/engine';
import { type SyncHostPaths, locateCline, locateOpenClaw } from './locations';

/** When a rule applies: always, to matching files, or when the model judges its description relevant. */
export interface RuleActivation {
  readonly globs?: readonly string[];
  readonly description?: string;
}

export interface SyncHostMcpFile {
  readonly path: string;
  /** The table of servers, with a dot between nested keys. */
  readonly key: string;
  readonly urlField?: string;
  /** What an entry needs in order to name its transport. */
  readonly transportFields?: Readonly<Partial<Record<'stdio' | 'http' | 'sse', Table>>>;
  /** Where the host fills in `${env:NAME}`. */
  readonly variables: 'expanded' | 'editor-only' | 'none';
  /** A file of the project to which the host offers to move its servers. */
  readonly successor?: string;
  /** What the user has to know once a server is written. */
  readonly note?: string;
}

export interface SyncHost {
  readonly name: string;
  /** A folder for files of Bindery's own. */
  readonly rules?: {
    readonly folder: string;
    readonly ending: string;
    /** Its reader is no YAML parser, and would take quotes for a part of the pattern. */
    readonly bareGlobs?: boolean;
    frontMatter(when: RuleActivation): Table | undefined;
  };
  /** The project's files that it reads besides its rules. */
  readonly reads?: readonly string[];
  /** A file that the user also writes. It is used where there is no folder, or a file stands in the folder's place. */
  readonly sharedFile?: string;
  readonly maxCharacters?: number;
  readonly mcp?: SyncHostMcpFile;
  /** For a host whose files can be elsewhere than the paths above. */
  readonly locate?: (host: Host) => SyncHostPaths;
}

function triggerOf({ globs, description }: RuleActivation): 'files' | 'asked' | 'always' {
  if (globs) return 'files';
  return description ? 'asked' : 'always';
}

const cursorLike = ({ globs, description }: RuleActivation) => ({
  description,
  globs: globs?.join(','),
  alwaysApply: !description,
});

/** From each host's documentation. Only Cline's CLI has been tried on the real program. */
export const SYNC_HOSTS = {
  cursor: {
    name: 'Cursor',
    reads: ['AGENTS.md', '.cursorrules'],
    rules: { folder: '.cursor/rules', ending: '.mdc', bareGlobs: true, frontMatter: cursorLike },
    mcp: { path: '.cursor/mcp.json', key: 'mcpServers', variables: 'expanded' },
  },
  windsurf: {
    name: 'Windsurf',
    reads: ['AGENTS.md'],
    rules: {
      folder: '.windsurf/rules',
      ending: '.md',
      frontMatter: ({ globs, description }) => ({
        trigger: { files: 'glob', asked: 'model_decision', always: 'always_on' }[triggerOf({ globs, description })],
        description,
        globs: globs?.join(','),
      }),
    },
    maxCharacters: 12_000,
    mcp: {
      path: '~/.codeium/windsurf/mcp_config.json',
      key: 'mcpServers',
      urlField: 'serverUrl',
      variables: 'expanded',
    },
  },
  trae: {
    name: 'Trae',
    rules: { folder: '.trae/rules', ending: '.md', frontMatter: cursorLike },
    mcp: {
      path: '.trae/mcp.json',
      key: 'mcpServers',
      variables: 'none',
      note: 'Trae reads .trae/mcp.json only after you switch on project MCP in its settings, under MCP.',
    },
  },
  catpaw: {
    name: 'CatPaw',
    rules: {
      folder: '.catpaw/rules',
      ending: '.md',
      frontMatter: ({ globs, description }) => ({
        ruleType: { files: 'Auto Attached', asked: 'Model Request', always: 'Always' }[
          triggerOf({ globs, description })
        ],
        description,
        globs: globs?.join(','),
      }),
    },
  },
  cline: {
    name: 'Cline',
    reads: ['AGENTS.md', '.cursorrules', '.windsurfrules'],
    // Cline has no rule that the model asks for, so such text is only pointed to.
    rules: {
      folder: '.clinerules',
      ending: '.md',
      frontMatter: (when) => ({ files: { paths: when.globs }, asked: undefined, always: {} })[triggerOf(when)],
    },
    sharedFile: '.clinerules',
    mcp: {
      path: '~/.cline/data/settings/cline_mcp_settings.json',
      key: 'mcpServers',
      transportFields: { http: { type: 'streamableHttp' }, sse: { type: 'sse' } },
      variables: 'editor-only',
    },
    locate: locateCline,
  },
  copilot: {
    name: 'Copilot in the editor',
    reads: ['AGENTS.md', '.github/copilot-instructions.md'],
    rules: {
      folder: '.github/instructions',
      ending: '.instructions.md',
      frontMatter: ({ globs, description }) => ({
        description,
        applyTo: globs?.join(',') ?? (description ? undefined : '**'),
      }),
    },
    mcp: {
      path: '.vscode/mcp.json',
      key: 'servers',
      transportFields: { stdio: { type: 'stdio' }, http: { type: 'http' }, sse: { type: 'sse' } },
      variables: 'expanded',
      successor: '.mcp.json',
    },
  },
  openclaw: {
    name: 'OpenClaw',
    sharedFile: '~/.openclaw/workspace/AGENTS.md',
    maxCharacters: 20_000,
    mcp: {
      path: '~/.openclaw/openclaw.json',
      key: 'mcp.servers',
      transportFields: { http: { transport: 'streamable-http' }, sse: { transport: 'sse' } },
      // It has variables, but one that its gateway lacks stops some versions from starting.
      variables: 'none',
    },
    locate: locateOpenClaw,
  },
} satisfies Record<string, SyncHost>;

export type SyncHostId = keyof typeof SYNC_HOSTS;
