import { checkFlags } from '../flags';
import type { Harness } from '../harness';
import { readEvent, readExit } from './events';
import { servers } from './home';
import { native } from './native';
import { probe } from './probe';
import { project } from './project';

// Built from Hermes's documentation, and tested only against a fake.

export const hermes: Harness = {
  id: 'hermes',
  name: 'Hermes',
  command: 'hermes',
  install: 'pipx install hermes-agent',
  tested: undefined,
  support: { text: 'native', knowledge: 'prompt-only', skills: 'prompt-only', mcp: 'none' },
  transports: [],
  servers,
  keepsServersOn: true,
  checkSettings: checkFlags,
  native,
  project,
  probe,
  readEvent,
  readExit,
  failures: [
    { pattern: /api.?key|provider|authenticat/i, code: 'not-logged-in', fix: 'Run hermes setup in a terminal.' },
  ],
};
