import type { Harness } from './harness';
import { PlanBuilder } from './plan-builder';

/** Stands in for a harness when a View is wanted for no launch. It loads nothing by itself, and takes everything. */
export const portable: Harness = {
  id: 'portable',
  name: 'any host',
  command: '/bin/sh',
  install: '',
  tested: '',
  support: { text: 'native', knowledge: 'native', skills: 'prompt-only', mcp: 'native' },
  transports: ['stdio', 'http', 'sse'],
  servers: () => ({ servers: [], reservedNames: [], diagnostics: [] }),
  native: () => undefined,
  project: (payload, run) => new PlanBuilder(payload, run).build(''),
  probe: {
    sideEffects: [],
    project() {
      throw new Error('There is no program to probe.');
    },
    sourcesIn: () => [],
  },
  readEvent: () => [],
  failures: [],
};
