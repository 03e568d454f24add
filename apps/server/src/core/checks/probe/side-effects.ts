import type { Host, Running } from '@bindery/engine';
import { sourceName } from '@bindery/schema';
import { UserError } from '../../../system/user-error';
import type { LaunchableView } from '../../launch/prepared';

export const hookOf = ({ of }: Running) => ('hook' in of ? of.hook : undefined);

/** One file may have several hooks for an event, so the program tells them apart. */
export const titleOf = ({ source, of }: Pick<Running, 'source' | 'of'>): string =>
  'summary' in of && of.summary ? `${source}, ${of.summary}` : source;

/** What a probe would touch. Without `running` it is a plain one, which is refused if it would run the user's code. */
export function sideEffectsOf(
  host: Host,
  { harness, view, payload }: LaunchableView,
  running?: readonly Running[],
): string[] {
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
  // A repository's command is a stranger's and is shown whole. The user's own may hold a secret that no rule knows.
  const hooks = running.flatMap(({ of, source }) => {
    if (!('hook' in of) || !of.hook) return [];
    const isOwn =
      !of.path.startsWith(`${view.project.root}/`) ||
      of.path.endsWith('.local.json') ||
      view.project.root === host.home;
    return isOwn
      ? titleOf({ of, source })
      : `${source}: ${JSON.stringify([of.hook.command, ...(of.hook.args ?? [])].join(' '))}`;
  });
  const servers = running.filter((one) => !hookOf(one)).map((one) => `It starts ${titleOf(one)}`);
  const unlisted = code.map(sourceName).filter((source) => !running.some((one) => one.source === source));
  return [
    ...sideEffects,
    ...[...unlisted, ...hooks].map((title) => `It runs ${title}`),
    ...(startsServers ? servers : [`A probe of ${harness.name} starts no MCP server.`]),
  ];
}
