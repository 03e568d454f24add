// Gemini's ACP mode, the only one in which it asks for permission or takes MCP servers for one launch.
import { diagnostic, type Failure } from '@bindery/schema';
import { asString } from '../../files/values';
import type { Host } from '../../host';
import { NativeFileCollector } from '../../native/collector';
import type { AcpDialect } from '../acp/reader';
import type { Payload, Run } from '../harness';
import { readArguments, wordsOf } from '../invocation';
import { DENIAL_FIX } from './events';
import { activeExtensions } from './extensions';
import { readSetup } from './home';
import { addHooks } from './hooks';

export const dialect: AcpDialect = {
  fix: `${DENIAL_FIX} For an MCP tool, set autoApprove.`,
  refusal: /^Path not in workspace|denied by policy/,
  toolOf: ({ toolCallId }) => /^(.+?)__/.exec(asString(toolCallId) ?? '')?.[1],
};

export const TRUST_FIX = 'Run gemini in that folder once, and trust it.';

const SKIPPED_EVENTS = ['SessionStart', 'BeforeTool', 'AfterTool'];
const SESSION_FLAGS = wordsOf('-r --resume --session-id --session-file');

/** The events of the user's hooks that Gemini does not run in this mode. */
function skippedHooks(host: Host, cwd: string): string[] {
  const setup = readSetup(host, cwd);
  const findings = new NativeFileCollector(host);
  addHooks(findings, setup, activeExtensions(setup));
  return SKIPPED_EVENTS.filter((event) =>
    findings.files.some(({ name, status }) => name === event && status !== 'ignored'),
  );
}

/** A hook may guard the tools, so no launch goes round one. */
export function obstacleToAcp(host: Host, cwd: string): string | undefined {
  const events = skippedHooks(host, cwd);
  return events.length ? `its ACP mode would skip your ${events.join(' and ')} hooks` : undefined;
}

/** In an untrusted folder this mode would go on without the View, where the other one refuses to start. */
export function usesAcp({ servers }: Payload, run: Run, isTrusted: boolean): boolean {
  if (run.mode === 'interactive' || run.dialogue === 'none') return false;
  const namesSession = readArguments(run.extraArgs ?? [], []).has(...SESSION_FLAGS);
  // ACP knows neither these flags nor the user's own slash commands.
  if (run.dialogue !== 'ask') return isTrusted && servers.length > 0 && !namesSession && !run.prompt?.startsWith('/');
  const obstacle = isTrusted ? obstacleToAcp(run.host, run.cwd) : 'you have not trusted this folder';
  if (obstacle)
    run.report.add(
      diagnostic('permissions-unsupported', {
        message: `Gemini CLI cannot ask for permission here: ${obstacle}.`,
        fix: isTrusted ? 'Launch with permissions: deny, or list those hooks in hooksConfig.disabled.' : TRUST_FIX,
      }),
    );
  return true;
}

export const serversMissing = ({ servers }: Payload): Failure => ({
  code: 'mcp-not-connected',
  message: `Gemini CLI ran outside its ACP mode, and so without these MCP servers: ${servers.map(({ name }) => name).join(', ')}.`,
  fix: "A slash command, a session flag, an untrusted folder or a failed handshake rules that mode out. Add the servers to Gemini CLI's own configuration.",
});
