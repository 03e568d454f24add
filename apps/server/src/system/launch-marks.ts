// The variables by which a shim or a hook inside a launch learns of it, so that no text arrives twice.
import type { Env } from '@bindery/engine';

/** Switches shims and the hook off. */
export const BINDERY_OFF_VARIABLE = 'BINDERY_OFF';

/** The programs that were started for one command, and how their arguments begin. The shim's script says why. */
export const STARTED_PROGRAMS_VARIABLE = 'BINDERY_STARTED';
export const ARGS_PREFIX_VARIABLE = 'BINDERY_STARTED_WITH';
export const STARTED_ARGS_PREFIX_LENGTH = 200;

/** `HARNESS:RUN_FOLDER`. */
const GIVEN_VARIABLE = 'BINDERY_GIVEN';

/** Before a variable's name: its value from before the launch put its own files in it. */
const OUTER_PREFIX = 'BINDERY_OUTER_';

interface Launching {
  readonly harness: string;
  readonly runDir: string;
  readonly program: string;
  readonly args: readonly string[];
  /** The variables that the Plan sets. */
  readonly set: Readonly<Record<string, string>>;
}

export const shimLoopGuardVariables = (program: string, args: readonly string[]): Env => ({
  [STARTED_PROGRAMS_VARIABLE]: `:${program}`,
  [ARGS_PREFIX_VARIABLE]: args
    .join(' ')
    .slice(0, STARTED_ARGS_PREFIX_LENGTH)
    .replace(/\p{Surrogate}$/u, ''),
});

export function launchMarkerVariables(env: Env, { harness, runDir, program, args, set }: Launching): Env {
  const carriers = Object.keys(set).filter((name) => set[name]?.includes(runDir));
  return {
    ...Object.fromEntries(carriers.map((name) => [OUTER_PREFIX + name, env[name] ?? ''])),
    [GIVEN_VARIABLE]: `${harness}:${runDir}`,
    ...shimLoopGuardVariables(program, args),
  };
}

/** The launch that this process runs within, as far as its variables say. That launch may have ended. */
export function parentLaunchFromEnv(env: Env): { harness: string; runDir: string } | undefined {
  const [, harness, runDir] = /^([^:]+):([^]+)$/.exec(env[GIVEN_VARIABLE] ?? '') ?? [];
  return harness && runDir ? { harness, runDir } : undefined;
}

/** Some harnesses take a View in a variable, which a session that their agent starts would inherit beside its own. */
export function envWithoutParentView(env: Env): Env {
  const runDir = parentLaunchFromEnv(env)?.runDir;
  if (!runDir) return { ...env };
  const restored = Object.entries(env).flatMap(([name, value]) => {
    const outer = value?.includes(runDir) ? env[OUTER_PREFIX + name] : undefined;
    return name.startsWith(OUTER_PREFIX) || outer === '' ? [] : [[name, outer ?? value] as const];
  });
  return Object.fromEntries(restored);
}
