#!/usr/bin/env node
// Misbehaves as its prompt says, in Claude Code's output format. Real harnesses cannot be made to do these things.
const { spawn } = process.getBuiltinModule('node:child_process');
const { once } = process.getBuiltinModule('node:events');
const { createInterface } = process.getBuiltinModule('node:readline');
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');

const write = async (data) => process.stdout.write(data) || once(process.stdout, 'drain');
const emit = (event) => write(`${JSON.stringify(event)}\n`);
const say = (text) => emit({ type: 'assistant', message: { model: 'fake', content: [{ type: 'text', text }] } });
const finish = (result = 'done') => emit({ type: 'result', is_error: false, result });
const hang = () => setInterval(() => undefined, 1000);

const faults = {
  async hang() {
    await say('hanging');
    hang();
  },
  async wait() {
    while (!existsSync(`${process.env.HOME}/go`)) await new Promise((resolve) => setTimeout(resolve, 20));
    await say('word '.repeat(10_000));
    await finish('word '.repeat(10_000));
  },
  async stubborn() {
    process.on('SIGTERM', () => undefined);
    const script = "process.on('SIGTERM', () => {}); setInterval(() => {}, 1000)";
    const children = [false, true].map((detached) =>
      spawn(process.execPath, ['-e', script], { detached, stdio: 'ignore' }),
    );
    writeFileSync(`${process.env.HOME}/pids`, JSON.stringify([process.pid, ...children.map(({ pid }) => pid)]));
    await faults.hang();
  },
  async flood(megabytes) {
    for (let index = 0; index < megabytes * 20; index++) await say(`${index} ${'word '.repeat(10_000)}`);
    await finish();
  },
  async endless(megabytes) {
    for (let index = 0; index < megabytes; index++) await write(Buffer.alloc(1 << 20, 'x'));
    await write('\n');
    await finish();
  },
  async garbage() {
    await write(Buffer.from([0xff, 0xfe, 0x7b, 0x0a, 0x7b, 0xc3, 0x0a]));
    await write('null\n{"type":"assistant","message":7}\n');
    await finish();
  },
  async leak() {
    await say(`token ${process.env.GITHUB_TOKEN}`);
    await finish(`token ${process.env.GITHUB_TOKEN}`);
  },
  async replay() {
    await write(readFileSync(`${process.env.HOME}/replay.jsonl`));
  },
  crash() {
    console.error(`Error: out of cheese near ${process.env.GITHUB_TOKEN}`);
    process.exitCode = 3;
  },
  async environment() {
    writeFileSync(`${process.env.HOME}/environment`, JSON.stringify(process.env));
    await finish();
  },
  silent() {},
};

/** The prompt is a JSON list of rounds. The commands of one round are asked for at once, and the result has the replies. */
async function askForCommands() {
  if (process.env.FAKE_NEW_PROTOCOL) return void (console.error('error: no such input format'), process.exit(2));
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const receive = async () => JSON.parse((await lines.next()).value ?? (await new Promise(hang)));
  const rounds = JSON.parse((await receive()).message.content);
  writeFileSync(`${process.env.HOME}/pids`, JSON.stringify([process.pid]));
  await emit({ type: 'system', subtype: 'init', session_id: `session-${process.pid}` });
  const replies = [];
  for (const round of rounds) {
    for (const command of round) {
      const request = { subtype: 'can_use_tool', tool_name: 'Bash', input: { command } };
      await emit({ type: 'control_request', request_id: command, request });
    }
    for (const command of round)
      if (command === 'withdraw') await emit({ type: 'control_cancel_request', request_id: command });
      else replies.push((await receive()).response.response);
  }
  await finish(replies.map(({ behavior, message }) => message ?? behavior).join('\n'));
}

if (process.argv.includes('--version')) console.log(process.env.FAKE_VERSION ?? '2.1.358 (Fake)');
else if (process.argv.includes('--permission-prompt-tool')) void askForCommands();
// Codex's app server, after a change of its protocol.
else if (process.argv[2] === 'app-server')
  process.stdin.on('data', (line) =>
    emit({
      id: JSON.parse(line).id,
      error: { code: -32600, message: 'Invalid request: unknown variant `initialize`' },
    }),
  );
else {
  const [fault, amount] = readFileSync(0, 'utf8').split(' ');
  const session = process.argv.find((arg) => arg.startsWith('--resume='))?.slice(9) ?? `session-${process.pid}`;
  void emit({ type: 'system', subtype: 'init', session_id: session }).then(() =>
    (faults[fault] ?? finish)(amount && Number(amount)),
  );
}
