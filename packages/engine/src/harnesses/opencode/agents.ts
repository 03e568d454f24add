import { asString, type Table } from '../../files/values';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import type { Agent } from './agent-files';
import { substitute } from './substitute';

const BUILT_IN = new Map([
  ...['build', 'plan', 'compaction', 'title', 'summary'].map((key) => [key, 'primary'] as const),
  ...['general', 'explore'].map((key) => [key, 'subagent'] as const),
]);
const NO_DESCRIPTION = 'This subagent should only be called manually by the user.';

const modeOf = ({ key, fields }: Agent) => asString(fields.mode) ?? BUILT_IN.get(key) ?? 'all';
const nameOf = ({ key, fields }: Agent) => asString(fields.name) ?? key;

/** The agent that a session starts as. */
export function mainAgentOf(agents: readonly Agent[], values: Table): Agent | undefined {
  const named = (key: string) => agents.find((agent) => agent.key === key) ?? { key, fields: {}, definitions: [] };
  if (typeof values.default_agent === 'string') return named(values.default_agent);
  return [named('build'), named('plan'), ...agents.filter(({ key }) => !BUILT_IN.has(key))].find(
    (agent) => modeOf(agent) !== 'subagent' && agent.fields.hidden !== true && agent.fields.disable !== true,
  );
}

/** The text of one field, with the file that gives it. */
function textOf(findings: NativeFileCollector, { definitions }: Agent, field: string) {
  const giver = definitions.findLast(({ fields }) => typeof fields[field] === 'string');
  if (!giver) return undefined;
  const { path, source, fields } = giver;
  const text = asString(fields[field]) ?? '';
  const filled: ReturnType<typeof substitute> = source ? { source, sent: text } : substitute(findings, text, path);
  return { path, ...filled };
}

export function findAgentPrompt(main: Agent | undefined, findings: NativeFileCollector): void {
  const prompt = main && textOf(findings, main, 'prompt');
  if (!prompt || prompt.sent === '') return;
  const why = reason('prompt', "replaces OpenCode's base prompt");
  findings.add({ ...prompt, name: nameOf(main), kind: 'style', status: 'loaded', reason: why });
}

export function findSubagents(
  agents: readonly Agent[],
  main: Agent | undefined,
  isDenied: (name: string) => boolean,
  findings: NativeFileCollector,
): void {
  const verdictOn = (agent: Agent): Pick<RawNativeFile, 'status' | 'reason'> | undefined => {
    if (agent.fields.disable === true) return { status: 'ignored', reason: reason('disabled', 'disable is true') };
    if (modeOf(agent) === 'primary') return { status: 'lazy', reason: reason('manual', 'loads once you switch to it') };
    return isDenied(nameOf(agent))
      ? { status: 'ignored', reason: reason('disabled', 'denied in permission.task') }
      : undefined;
  };
  for (const agent of agents.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'))) {
    const description = textOf(findings, agent, 'description');
    const path = description?.path ?? agent.definitions.at(-1)?.path ?? '';
    const entry = { path, name: nameOf(agent), kind: modeOf(agent) === 'primary' ? 'style' : 'subagent' } as const;
    // Settings for one of OpenCode's own agents add no text.
    if (BUILT_IN.has(agent.key) && !description && !agent.fields.prompt && !agent.fields.disable) continue;
    if (agent === main && entry.kind === 'style') continue;
    const isOwnText = BUILT_IN.has(agent.key) && !description;
    const line = `- ${entry.name}: ${description?.sent ?? NO_DESCRIPTION}`;
    findings.add({
      ...entry,
      ...(verdictOn(agent) ?? {
        ...description,
        status: 'loaded',
        reason: reason('listed', 'its description is sent, and its prompt only to the subagent'),
        sent: isOwnText || description?.uncounted ? undefined : line,
      }),
    });
    for (const other of agent.definitions.filter((one) => one.source && one.path !== path)) {
      const why = reason('merged', `merged with ${findings.show(path)}, which gives the description`);
      findings.add({ ...entry, path: other.path, status: 'shadowed', reason: why });
    }
  }
}
