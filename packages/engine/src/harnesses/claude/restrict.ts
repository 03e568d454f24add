import type { Harness } from '../harness';

const CHANGING = ['Bash', 'Edit', 'Write', 'NotebookEdit'];
const TOOLS = [...CHANGING, 'Read', 'Glob', 'Grep', 'WebFetch', 'WebSearch', 'Agent', 'Skill'];

export const toolPrefix = (server: string): string => `mcp__${server.replace(/[^\w-]/g, '_')}`;

// Rules add up across settings files, and deny wins over ask, which wins over allow.
const rules = (list: 'deny' | 'ask', ...names: string[]) => ({
  settings: { permissions: { [list]: names } },
  detail: `permissions.${list}: ${names.join(', ')}`,
});

export const restrict: NonNullable<Harness['restrict']> = (restriction) => {
  switch (restriction.kind) {
    case 'read-only':
      return rules('deny', ...CHANGING);
    case 'ask':
      return rules('ask', ...CHANGING);
    case 'server':
      return rules('deny', toolPrefix(restriction.name));
    case 'command':
      return rules('deny', `Bash(${restriction.name.replace(/[\\()]/g, '\\$&')}:*)`);
    case 'tool': {
      const name = TOOLS.find((tool) => tool.toLowerCase() === restriction.name.toLowerCase());
      return name ? rules('deny', name) : { detail: 'Claude Code has no tool of this name' };
    }
  }
};
