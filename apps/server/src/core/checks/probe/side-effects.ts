import type { Host, Running } from '@bindery/engine';
import { sourceName } from '@bindery/schema';
import { UserError } from '../../../system/user-error';
import type { LaunchableView } from '../../launch/prepared';
import { findNativeServerDefinition } from './servers';

export const hookCommandOf = ({ of }: Running) => ('hook' in of ? of.hook : undefined);

/** One file may have several hooks for an event, so the line and the program tell them apart. */
export function describeHookOrServer({ source, of }: Pick<Running, 'source' | 'of'>): string {
  if ('key' in of) return `${source}, from ${of.provenance[0]?.source ?? 'the catalog'}`;
  return [source, of.line && `line ${of.line}`, of.summary].filter(Boolean).join(', ');
}

/** A repository's command is a stranger's and is shown whole. The user's own may hold a secret that no rule knows. */
function describeCommand(host: Host, prepared: LaunchableView, one: Running): string {
  const { of, source } = one;
  const { root } = prepared.view.project;
  if ('key' in of || !of.path.startsWith(`${root}/`) || of.path.endsWith('.local.json') || root === host.home)
    return describeHookOrServer(one);
  const { command, args = [] } = of.hook ?? findNativeServerDefinition(host, prepared, one)?.definition ?? {};
  return command ? `${source}: ${JSON.stringify([command, ...args].join(' '))}` : describeHookOrServer(one);
}

/** What a probe would touch. Without `running` it is a plain one, which is refused if it would run the user's code. */
export function listProbeSideEffects(host: Host, prepared: LaunchableView, running?: readonly Running[]): string[] {
  const { harness, view, payload } = prepared;
  const { sideEffects, startsServers } = harness.probe;
  const code = harness.probe.alwaysRuns?.({ host, cwd: view.project.cwd, settings: payload.settings }) ?? [];
  if (!running) {
    if (!code[0]) return [...sideEffects, "Your hooks and MCP servers do not run, and neither do the project's."];
    throw new UserError('conflict', {
      code: 'probe-failed',
      message: `${harness.name} cannot start without running ${sourceName(code[0])}, and a plain probe runs nothing of yours.`,
      fix: 'See what would run with "bindery probe --full --dry-run", and then probe with --full.',
    });
  }
  const describe = (one: Running) => describeCommand(host, prepared, one);
  const hooks = running.filter(hookCommandOf).map(describe);
  const servers = running.filter((one) => !hookCommandOf(one)).map((one) => `It starts ${describe(one)}`);
  const unlisted = code.map(sourceName).filter((source) => !running.some((one) => one.source === source));
  return [
    ...sideEffects,
    ...[...unlisted, ...hooks].map((title) => `It runs ${title}`),
    ...(startsServers ? servers : [`A probe of ${harness.name} starts no MCP server.`]),
  ];
}
