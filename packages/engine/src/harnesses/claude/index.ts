import type { Harness } from '../harness';
import { commandLine } from './command-line';
import { readEvent } from './events';
import { managed } from './managed';
import { parseInstructions } from './markdown';
import { native } from './native';
import { offSwitches } from './off-switches';
import { probe } from './probe';
import { buildPlan } from './plan';
import { restrict } from './restrict';
import { servers } from './servers';
import { sessionHook } from './session-hook';
import { checkSettings } from './settings';
import { switches } from './switches';
import { findSession, transcriptOf } from './transcripts';
import { transcripts } from './transcript-format';

const hasSession: NonNullable<Harness['hasSession']> = (host, sessionId) => transcriptOf(host, sessionId) !== undefined;

export const claude: Harness = {
  id: 'claude',
  name: 'Claude Code',
  command: 'claude',
  install: 'npm install -g @anthropic-ai/claude-code',
  tested: '2.1.358',
  support: { text: 'native', knowledge: 'native', skills: 'native', mcp: 'native' },
  transports: ['stdio', 'http', 'sse'],
  keepsSkillsManual: true,
  grantingSkillFields: ['allowed-tools', 'hooks'],
  refuseFilter: ({ includeTools }) => includeTools && 'it can deny tools, but cannot offer only some',
  switches,
  managed,
  sentText: (source) => parseInstructions(source).text,
  servers,
  checkSettings,
  native,
  offSwitches,
  project: buildPlan,
  probe,
  commandLine,
  transcripts,
  sessionHook,
  forking: { holds: hasSession },
  hasSession,
  findSession,
  restrict,
  asksPermission: true,
  readEvent,
  failures: [
    {
      pattern: /not logged in|\/login|invalid (x-)?api.key|authenticat/i,
      code: 'not-logged-in',
      fix: 'Run claude in a terminal and enter /login, or export ANTHROPIC_API_KEY in the shell that starts Bindery.',
    },
    {
      pattern: /no conversation found/i,
      code: 'session-gone',
      fix: 'Claude Code no longer has this session. Launch without resume.',
    },
    { pattern: /unknown option/i, code: 'harness-outdated', fix: 'Update Claude Code: claude update' },
  ],
};
