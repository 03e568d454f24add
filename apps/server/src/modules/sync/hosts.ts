import type { Table } from '@bindery/engine';

/** When a rule applies: always, to matching files, or when the model judges its description relevant. */
export interface Activation {
  readonly globs?: readonly string[];
  readonly description?: string;
}

export interface SyncHost {
  readonly name: string;
  /** A folder for files of Bindery's own. */
  readonly rules?: {
    readonly folder: string;
    readonly ending: string;
    frontMatter(when: Activation): Table | undefined;
  };
  /** A file that the user also writes. It is used where there is no folder, or a file stands in the folder's place. */
  readonly sharedFile?: string;
  readonly maxCharacters?: number;
  readonly mcp?: {
    readonly path: string;
    readonly key: string;
    readonly urlField?: string;
    readonly typed?: boolean;
    readonly expandsVariables: boolean;
  };
}

function occasionOf({ globs, description }: Activation): 'files' | 'asked' | 'always' {
  if (globs) return 'files';
  return description ? 'asked' : 'always';
}

const cursorLike = ({ globs, description }: Activation) => ({
  description,
  globs: globs?.join(','),
  alwaysApply: !description,
});

/** From each host's documentation. None could be run, so none is verified against the real program. */
export const SYNC_HOSTS = {
  cursor: {
    name: 'Cursor',
    rules: { folder: '.cursor/rules', ending: '.mdc', frontMatter: cursorLike },
    mcp: { path: '.cursor/mcp.json', key: 'mcpServers', expandsVariables: true },
  },
  windsurf: {
    name: 'Windsurf',
    rules: {
      folder: '.windsurf/rules',
      ending: '.md',
      frontMatter: ({ globs, description }) => ({
        trigger: { files: 'glob', asked: 'model_decision', always: 'always_on' }[occasionOf({ globs, description })],
        description,
        globs: globs?.join(','),
      }),
    },
    maxCharacters: 12_000,
    mcp: {
      path: '~/.codeium/windsurf/mcp_config.json',
      key: 'mcpServers',
      urlField: 'serverUrl',
      expandsVariables: true,
    },
  },
  trae: {
    name: 'Trae',
    rules: { folder: '.trae/rules', ending: '.md', frontMatter: cursorLike },
    mcp: { path: '.trae/mcp.json', key: 'mcpServers', expandsVariables: false },
  },
  catpaw: {
    name: 'CatPaw',
    rules: {
      folder: '.catpaw/rules',
      ending: '.md',
      frontMatter: ({ globs, description }) => ({
        ruleType: { files: 'Auto Attached', asked: 'Model Request', always: 'Always' }[
          occasionOf({ globs, description })
        ],
        description,
        globs: globs?.join(','),
      }),
    },
  },
  cline: {
    name: 'Cline',
    // Cline has no rule that the model asks for, so such text is only pointed to.
    rules: {
      folder: '.clinerules',
      ending: '.md',
      frontMatter: (when) => ({ files: { paths: when.globs }, asked: undefined, always: {} })[occasionOf(when)],
    },
    sharedFile: '.clinerules',
    mcp: { path: '~/.cline/data/settings/cline_mcp_settings.json', key: 'mcpServers', expandsVariables: true },
  },
  copilot: {
    name: 'Copilot in the editor',
    rules: {
      folder: '.github/instructions',
      ending: '.instructions.md',
      frontMatter: ({ globs, description }) => ({
        description,
        applyTo: globs?.join(',') ?? (description ? undefined : '**'),
      }),
    },
    mcp: { path: '.vscode/mcp.json', key: 'servers', typed: true, expandsVariables: true },
  },
  openclaw: { name: 'OpenClaw', sharedFile: '~/.openclaw/workspace/AGENTS.md', maxCharacters: 20_000 },
} satisfies Record<string, SyncHost>;

export type HostId = keyof typeof SYNC_HOSTS;
