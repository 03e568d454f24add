import type { PlanBuilder } from '../plan-builder';

/** A hook may add 10,000 characters. */
const CHUNK = /[^]{1,9000}(?:\n|$)|[^]{1,9000}/gu;

/** The flag for subagents works only headless, so in a terminal they get the text from hooks. */
export function hookSubagents(plan: PlanBuilder, text: string): void {
  const hooks = (text.match(CHUNK) ?? []).map((additionalContext, index) => ({
    type: 'command',
    command: 'cat',
    args: [
      plan.json(`plugin/subagent-${index + 1}.json`, {
        hookSpecificOutput: { hookEventName: 'SubagentStart', additionalContext },
      }),
    ],
  }));
  plan.json('plugin/hooks/hooks.json', { hooks: { SubagentStart: [{ hooks }] } });
}
