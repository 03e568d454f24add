import type { Harness } from '../harness';
import { commandLine } from './command-line';
import { readErrorLine, readEvent } from './events';
import { managed } from './managed';
import { refuseFilter } from './mcp';
import { native } from './native';
import { offSwitches } from './off-switches';
import { probe } from './probe';
import { buildPlan } from './plan';
import { restrict } from './restrict';
import { servers } from './servers';
import { switches } from './switches';
import { transcripts } from './transcript-format';

export const opencode: Harness = {
  id: 'opencode',
  name: 'OpenCode',
  command: 'opencode',
  install: 'npm install -g opencode-ai',
  tested: '1.19.5',
  support: { text: 'native', knowledge: 'adapted', skills: 'native', mcp: 'native' },
  transports: ['stdio', 'http', 'sse'],
  refuseFilter,
  switches,
  managed,
  servers,
  native,
  offSwitches,
  project: buildPlan,
  probe,
  commandLine,
  transcripts,
  tiesSessionsToFolder: true,
  restrict,
  forking: {
    keepsFolder: true,
    // Its sessions are in a database of its own, so it has to be asked.
    ahead: {
      args: (sessionId) => ['export', sessionId],
      read: (output, sessionId) =>
        /^\S*\s*Error:.*session not found/im.test(output) ? 'gone' : { sessionId, fork: true },
    },
  },
  asksPermission: true,
  readEvent,
  readErrorLine,
  failures: [
    {
      pattern: /api.?key|unauthorized|ProviderAuth|authentication|credentials|token has expired|\b401\b/i,
      code: 'not-logged-in',
      fix: 'Run opencode auth login in a terminal.',
    },
    {
      pattern: /session not found|could not be loaded: .*"service":"session"/i,
      code: 'session-gone',
      fix: 'OpenCode no longer has this session. Launch without resume.',
    },
    // Over ACP the provider's words come without their HTTP status.
    {
      pattern: /"errorName":"APIError"/,
      code: 'harness-failed',
      fix: "The model's provider refused the request. If your login has lapsed, run opencode auth login in a terminal.",
    },
    {
      pattern: /config/i,
      code: 'native-invalid',
      fix: "Correct that setting in the Profile's native.opencode, or in opencode.json.",
    },
  ],
};
