import { dig } from '../../files/values';
import { checkFlags } from '../flags';
import type { Harness } from '../harness';
import { TRUST_FIX } from './acp';
import { commandLine } from './command-line';
import { readErrorLine, readEvent } from './events';
import { mergedSettings, offList, settingsFiles } from './home';
import { refuseFilter, refuseServers } from './mcp';
import { native } from './native';
import { offSwitches } from './off-switches';
import { probe } from './probe';
import { buildPlan } from './plan';
import { servers } from './servers';
import { hasSession } from './sessions';
import { transcripts } from './transcript-format';

export const gemini: Harness = {
  id: 'gemini',
  name: 'Gemini CLI',
  command: 'gemini',
  install: 'npm install -g @google/gemini-cli',
  tested: '0.72.0',
  support: { text: 'adapted', knowledge: 'adapted', skills: 'prompt-only', mcp: 'adapted' },
  keepsServerInstructions: true,
  transports: ['stdio', 'http', 'sse'],
  lostTimeouts: ['startupTimeoutSeconds', 'toolTimeoutSeconds'],
  refuseServers,
  refuseFilter,
  switches({ host, cwd }) {
    const files = settingsFiles(host, cwd);
    const isDisabled = offList(files, 'skills', 'disabled');
    return {
      skill: (names) => (names.some(isDisabled) ? 'skills.disabled' : undefined),
      allSkills: dig(mergedSettings(files), 'skills', 'enabled') === false ? 'skills.enabled' : undefined,
    };
  },
  servers,
  checkSettings: checkFlags,
  native,
  offSwitches,
  project: buildPlan,
  probe,
  commandLine,
  hasSession,
  transcripts,
  tiesSessionsToFolder: true,
  asksPermission: true,
  readEvent,
  readErrorLine,
  failures: [
    { pattern: /trusted directory/i, code: 'folder-untrusted', fix: TRUST_FIX },
    {
      pattern: /API.KEY|auth method|Authentication required|Update your environment|\b401\b/i,
      code: 'not-logged-in',
      fix: 'Run gemini in a terminal and sign in, or export GEMINI_API_KEY.',
    },
    {
      pattern: /^(?!.*Method not found).*session/is,
      code: 'session-gone',
      fix: 'Gemini no longer has this session. Launch without resume.',
    },
  ],
};
