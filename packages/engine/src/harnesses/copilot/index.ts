import { refuseWildcards } from '../../mcp/tool-filter';
import { checkFlags } from '../flags';
import type { Harness } from '../harness';
import { NO_SWITCH } from '../off-switches';
import { commandLine } from './command-line';
import { readEvent } from './events';
import { disabledIn } from './home';
import { native } from './native';
import { probe } from './probe';
import { buildPlan } from './plan';
import { restrict } from './restrict';
import { servers } from './servers';
import { findSession, hasSession } from './sessions';
import { transcripts } from './transcript-format';

export const copilot: Harness = {
  id: 'copilot',
  name: 'Copilot CLI',
  command: 'copilot',
  install: 'npm install -g @github/copilot',
  tested: '1.0.102',
  support: { text: 'native', knowledge: 'adapted', skills: 'native', mcp: 'native' },
  transports: ['stdio', 'http', 'sse'],
  keepsSkillsManual: true,
  grantingSkillFields: ['allowed-tools'],
  lostTimeouts: ['startupTimeoutSeconds'],
  refuseFilter: refuseWildcards,
  switches({ host }) {
    const disabled = disabledIn(host, 'disabledSkills');
    return { skill: (names) => (names.some((name) => disabled.includes(name)) ? 'disabledSkills' : undefined) };
  },
  servers,
  checkSettings: checkFlags,
  native,
  offSwitches: {
    builtIn: { skills: ['customize-cloud-agent', 'github-pr-media'], servers: ['github-mcp-server', 'githubiq'] },
    refuse: ({ list }) => (list === 'servers' ? undefined : NO_SWITCH),
  },
  project: buildPlan,
  probe,
  commandLine,
  findSession,
  hasSession,
  transcripts,
  restrict,
  asksPermission: true,
  readEvent,
  failures: [
    { pattern: /authenticat|\b401\b/i, code: 'not-logged-in', fix: 'Run copilot in a terminal and enter /login.' },
    {
      pattern: /no session|session \S+ not found/i,
      code: 'session-gone',
      fix: 'Copilot no longer has this session. Launch without resume.',
    },
    {
      pattern: /unexpected argument|unknown option/i,
      code: 'native-invalid',
      fix: "Correct that flag in the Profile's native.copilot.",
    },
  ],
};
