import type { Harness } from '../harness';

const denying = (...kinds: string[]) => ({
  settings: { 'deny-tool': kinds },
  detail: `--deny-tool ${kinds.join(', ')}`,
});

export const restrict: NonNullable<Harness['restrict']> = (restriction) => {
  switch (restriction.kind) {
    case 'read-only':
      return denying('write', 'shell');
    case 'ask':
      return { detail: 'Copilot asks by default, and no flag takes back what you have allowed' };
    case 'server':
      return denying(restriction.name);
    case 'command':
    case 'tool':
      return { detail: 'Bindery knows no Copilot rule for this' };
  }
};
