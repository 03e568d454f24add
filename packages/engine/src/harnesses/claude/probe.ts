import { mergeTables } from '../../files/values';
import type { Harness } from '../harness';
import { labelledSources } from '../probing';
import { readManagedServers } from './managed';
import { buildPlan } from './plan';
import { wording } from './wording';

export const probe: Harness['probe'] = {
  sideEffects: [
    'Claude Code updates ~/.claude.json and its plugin store.',
    'Hooks and MCP servers that an administrator manages still run.',
  ],
  wording,
  startsServers: true,
  project(payload, run, sinkUrl, withServers) {
    const env = {
      ANTHROPIC_BASE_URL: sinkUrl,
      // Without a key, a login would contact Anthropic.
      ANTHROPIC_API_KEY: 'bindery-probe',
      // Stops any settings file from redirecting the request, or adding a credential to it.
      CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
      CLAUDE_CODE_ENABLE_TELEMETRY: '0',
      DISABLE_TELEMETRY: '1',
      DISABLE_AUTOUPDATER: '1',
      NO_PROXY: '127.0.0.1',
      no_proxy: '127.0.0.1',
    };
    const settings = mergeTables(payload.settings, { env, disableAllHooks: true }, 'join');
    const { plan, secretEnv } = buildPlan({ ...payload, settings, servers: withServers ? payload.servers : [] }, run);
    // Claude Code refuses this flag where an administrator chooses the servers.
    const withoutServers = withServers || readManagedServers(run.host).state === 'read' ? [] : ['--strict-mcp-config'];
    return {
      plan: { ...plan, args: [...plan.args, ...withoutServers, '--no-session-persistence'] },
      env: secretEnv,
      guards: env,
      unset: /^(CLAUDE_CODE_(USE_|OAUTH_|API_KEY_)|ANTHROPIC_(?!\w*MODEL))/,
    };
  },
  sourcesIn: labelledSources(/^Contents of (\/.*) \([^()]*\):$/gm),
};
