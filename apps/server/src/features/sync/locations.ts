import {
  asString,
  asTable,
  dig,
  expandPath,
  expandVariables,
  type Host,
  readConfig,
  readText,
  withTilde,
} from '@bindery/engine';
import JSON5 from 'json5';
import { join } from 'node:path';

/** Where a host that can be moved keeps its files on this machine. */
export interface SyncHostPaths {
  readonly sharedFile?: string;
  readonly serversFile?: string;
  /** Why no server can be written, completing "NAME is not synced: …". */
  readonly serversProblem?: string;
  readonly notes?: readonly string[];
}

const variable = ({ env }: Host, name: string) => env[name]?.trim() || undefined;

export function locateCline(host: Host): SyncHostPaths {
  const data = variable(host, 'CLINE_DATA_DIR') ?? join(variable(host, 'CLINE_DIR') ?? '~/.cline', 'data');
  return { serversFile: variable(host, 'CLINE_MCP_SETTINGS_PATH') ?? join(data, 'settings/cline_mcp_settings.json') };
}

function readJson5(host: Host, path: string): unknown {
  const text = readText(host, path);
  try {
    return typeof text === 'string' ? JSON5.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function ownWorkspaceOfSoleAgent(config: unknown): unknown {
  const agents = [dig(config, 'agents', 'list') ?? Object.values(asTable(dig(config, 'agents', 'entries')))].flat();
  return agents.length === 1 ? dig(agents[0], 'workspace') : undefined;
}

export function locateOpenClaw(host: Host): SyncHostPaths {
  const home = expandPath(variable(host, 'OPENCLAW_HOME') ?? '~', host.home, host.home);
  const expand = (path: string) => expandPath(path, home, home);
  const profile = variable(host, 'OPENCLAW_PROFILE') ?? 'default';
  const suffix = profile.toLowerCase() === 'default' ? '' : `-${profile}`;
  const state = expand(variable(host, 'OPENCLAW_STATE_DIR') ?? `.openclaw${suffix}`);
  const serversFile = expand(variable(host, 'OPENCLAW_CONFIG_PATH') ?? join(state, 'openclaw.json'));
  const config = readJson5(host, serversFile);

  const configured = asString(ownWorkspaceOfSoleAgent(config) ?? dig(config, 'agents', 'defaults', 'workspace'));
  // Older versions kept a profile's workspace inside the default folder.
  const older = expand(`.openclaw/workspace${suffix}`);
  const usual = suffix && !host.stat(state) && host.stat(older) ? older : join(state, 'workspace');
  const workspace = expandVariables(configured ?? '', host.env) || (variable(host, 'OPENCLAW_WORKSPACE_DIR') ?? usual);
  const files = { sharedFile: join(expand(workspace), 'AGENTS.md'), serversFile };

  const shown = withTilde(serversFile, host.home);
  if (!host.stat(serversFile)) return { ...files, serversProblem: `there is no ${shown} yet. Run openclaw setup` };
  const isIncluded = [config, dig(config, 'agents'), dig(config, 'agents', 'defaults')].some((table) =>
    dig(table, '$include'),
  );
  const isUnknown = config === undefined || (isIncluded && !configured);
  return {
    ...files,
    notes: isUnknown ? [`${shown} is unreadable or uses $include, so a workspace that it names was not seen.`] : [],
    serversProblem:
      readConfig(host, serversFile, 'jsonc').state === 'broken'
        ? `Bindery can edit ${shown} only as JSON with comments. Add it with openclaw mcp set`
        : undefined,
  };
}
