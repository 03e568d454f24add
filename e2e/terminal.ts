import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { onPath } from './command';
import { recordsOf } from './shell';

/** A real shell on a real terminal, in the story's project, with `bindery` on its PATH. */
export async function openTerminal(home) {
  const env = {
    ...home.machine.env,
    PATH: onPath(home),
    TERM: 'xterm-256color',
    PS1: 'ready$ ',
  };
  const size = { cols: 140, rows: 50 };
  const pty = spawn('bash', ['--norc', '--noprofile', '-i'], { ...size, cwd: home.shop, env });
  // The emulator answers the questions that harnesses ask of a terminal.
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  pty.onData((data) => emulator.write(data));
  emulator.onData((data) => pty.write(data));
  const closed = new Promise((resolve) => pty.onExit(resolve));
  onTestFinished(async () => {
    pty.kill('SIGHUP');
    // Now and then a shell outlives its hang-up.
    const lastResort = setTimeout(() => pty.kill('SIGKILL'), 5000);
    await closed;
    clearTimeout(lastResort);
  });

  const screen = () =>
    Array.from({ length: emulator.buffer.active.length }, (_, row) =>
      emulator.buffer.active.getLine(row).translateToString(true),
    ).join('\n');
  const shows = (pattern) => expect.poll(screen, { timeout: 60_000 }).toMatch(pattern);
  await shows(/ready\$/);
  return { shows, screen, type: (keys) => pty.write(keys), resize: (cols, rows) => pty.resize(cols, rows) };
}

/** Answers the harnesses' first-run questions, as a daily user has long since done. */
export function settleIn(home) {
  home.write('.claude/settings.json', { permissions: { defaultMode: 'default' } });
  home.write('.claude.json', {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: ['dummy'] },
    projects: { [home.shop]: { hasTrustDialogAccepted: true } },
  });
  home.append('.codex/config.toml', `\n[projects."${home.shop}"]\ntrust_level = "trusted"\n`);
}

/** Presses Ctrl-C until the latest launch has ended. */
export async function quit(terminal, home) {
  async function interruptTwice() {
    terminal.type('\x03');
    await sleep(150);
    terminal.type('\x03');
    return (await recordsOf(home))[0].status;
  }
  await expect.poll(interruptTwice, { timeout: 60_000, interval: 1500 }).not.toBe('running');
}
