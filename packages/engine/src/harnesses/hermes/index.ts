import { checkFlags } from '../flags';
import type { Harness } from '../harness';
import { readEvent } from './events';
import { readHermesConfig } from './home';
import { native } from './native';
import { probe } from './probe';
import { buildPlan } from './plan';
import { servers } from './servers';
import { disabledSkills } from './skills';

// Built from Hermes's source and documentation, and tested only against a fake.

export const hermes: Harness = {
  id: 'hermes',
  name: 'Hermes',
  command: 'hermes',
  install: 'curl -fsSL https://hermes-agent.nousresearch.com/install.sh | bash',
  tested: undefined,
  support: { text: 'native', knowledge: 'prompt-only', skills: 'prompt-only', mcp: 'none' },
  transports: [],
  servers,
  keepsServersOn: true,
  takesTextInline: true,
  switches({ host }) {
    const disabled = disabledSkills(host, readHermesConfig(host).values);
    return { skill: (names) => (names.some((name) => disabled.includes(name)) ? 'skills.disabled' : undefined) };
  },
  checkSettings: checkFlags,
  native,
  project: buildPlan,
  probe,
  readEvent,
  failures: [
    {
      pattern: /unrecognized arguments.*--(cli|format|query-file)/,
      code: 'harness-failed',
      fix: 'This Hermes is too old. Run hermes update.',
    },
    { pattern: /api.?key|provider|authenticat/i, code: 'not-logged-in', fix: 'Run hermes setup in a terminal.' },
  ],
};
