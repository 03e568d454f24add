import { refuseWildcards } from '../../mcp/tool-filter';
import type { Harness } from '../harness';
import { commandLine } from './command-line';
import { readErrorLine, readEvent } from './events';
import { managed } from './managed';
import { native } from './native';
import { offSwitches } from './off-switches';
import { probe } from './probe';
import { buildPlan } from './plan';
import { restrict } from './restrict';
import { servers } from './servers';
import { sessionHook } from './session-hook';
import { findSession, forking } from './sessions';
import { checkSettings } from './settings';
import { switches } from './switches';
import { transcripts } from './transcript-format';

export const codex: Harness = {
  id: 'codex',
  name: 'Codex',
  command: 'codex',
  install: 'npm install -g @openai/codex',
  tested: '0.177.3',
  support: { text: 'native', knowledge: 'native', skills: 'prompt-only', mcp: 'native' },
  transports: ['stdio', 'http'],
  requiresServers: true,
  takesTextInline: true,
  refuseFilter: refuseWildcards,
  switches,
  managed,
  servers,
  checkSettings,
  native,
  offSwitches,
  project: buildPlan,
  probe,
  commandLine,
  transcripts,
  sessionHook,
  forking,
  asksPermission: true,
  restrict,
  readEvent,
  readErrorLine,
  findSession,
  failures: [
    // The app server's words for a request that it does not know. They resemble those for a bad setting.
    {
      pattern: /^Invalid request: /,
      code: 'harness-failed',
      fix: 'Update Bindery, or install the version of Codex that it is tested with.',
    },
    {
      pattern: /required MCP servers/i,
      code: 'mcp-not-connected',
      fix: "Run the server's command, or open its URL, to see why. To launch without it, exclude its tool in the Profile.",
    },
    {
      pattern: /not logged in|401 Unauthorized|missing environment variable/i,
      code: 'not-logged-in',
      fix: "Run codex login in a terminal, or export your provider's key in the shell that starts Bindery.",
    },
    {
      pattern: /no rollout found/i,
      code: 'session-gone',
      fix: 'Codex no longer has this session. Launch without resume.',
    },
    {
      pattern: /legacy `profile/,
      code: 'native-invalid',
      fix: 'Remove that setting, keep the profile in NAME.config.toml, and choose it with bindery run PROFILE -- -p NAME.',
    },
    {
      pattern: /\.(toml|rules):\d+:|TOML parse error|failed to parse rules file/,
      code: 'native-invalid',
      fix: 'Correct that line of the file. Codex does not start until then, with or without Bindery.',
    },
    { pattern: /^Error loading .*valid utf-8/i, code: 'native-invalid', fix: 'Save that file as UTF-8.' },
    {
      pattern: /configuration field|config\.toml|unknown variant|invalid type/i,
      code: 'native-invalid',
      fix: "Correct that setting in the Profile's native.codex, or in Codex's config.toml.",
    },
  ],
};
