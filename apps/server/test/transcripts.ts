// Rows as Claude Code writes them, cut down to the fields that are read. e2e/usage.test.ts has the real program's.
import { randomUUID } from 'node:crypto';

export const DAY_MS = 86_400_000;

export const asLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** Makes the rows of one session, each a second after the last. */
export function claudeSession(
  home,
  { at = home.clock.now.getTime() - 3_600_000, cwd = home.shop, id = randomUUID() } = {},
) {
  const row = (type, fields) => ({
    type,
    uuid: randomUUID(),
    timestamp: new Date((at += 1000)).toISOString(),
    sessionId: id,
    cwd,
    version: '2.1.358',
    gitBranch: 'main',
    ...fields,
  });
  const file = `.claude/projects/${cwd.replace(/\W/g, '-')}/${id}.jsonl`;
  return {
    id,
    file,
    row,
    write: (...rows) => home.write(file, asLines(rows)),
    append: (...rows) => home.append(file, asLines(rows)),
    prompt: (content) => row('user', { message: { role: 'user', content } }),
    skills: (...names) =>
      row('attachment', {
        attachment: {
          type: 'skill_listing',
          names,
          content: names.map((name) => `- ${name}: Does ${name}`).join('\n'),
        },
      }),
    /** It takes 100 tokens in, 10 from the cache and 5 out. Each call is a tool's name and its input. */
    answer: (...calls) =>
      row('assistant', {
        message: {
          id: `msg_${randomUUID()}`,
          content: calls.map(([name, input]) => ({ type: 'tool_use', id: randomUUID(), name, input })),
          usage: { input_tokens: 60, cache_creation_input_tokens: 40, cache_read_input_tokens: 10, output_tokens: 5 },
        },
      }),
    cost: (totalCostUSD, startTime = 1) => ({ type: 'cost-state', sessionId: id, totalCostUSD, startTime }),
  };
}

/** `count` sessions, one a day up to today, each offered these skills. `callsOn` gives a session's tool calls. */
export function writeDailySessions(home, count, skills, callsOn = (_index) => []) {
  for (let index = 0; index < count; index++) {
    const session = claudeSession(home, { at: home.clock.now.getTime() - 60_000 - index * DAY_MS });
    const { write, prompt, answer, cost } = session;
    write(prompt(`Task ${index}`), session.skills(...skills), answer(...callsOn(index)), cost(0.25));
  }
}
