// It uses no zod, so the dashboard can have it.

/** Not the record's own type, so that a feature can be left out of the list. */
interface NotedByFeatures {
  readonly base?: { readonly alias: string; readonly rebuilt: readonly string[] };
  readonly warms?: string;
  readonly workspace?: { readonly id: string; readonly scope: string; readonly branch: string };
  readonly task?: string;
  readonly caller?: {
    readonly via: string;
    readonly launch?: string;
    readonly profile?: string;
    readonly depth: number;
  };
}

const describeCaller = ({ via, launch, profile, depth }: NonNullable<NotedByFeatures['caller']>): string =>
  `${launch ? `${profile} in launch ${launch}` : 'an agent'}, over ${via.toUpperCase()}${depth > 1 ? `, ${depth} calls deep` : ''}`;

/** What the features noted about a launch, as labels and sentences. */
export const describeDetails = ({
  base,
  warms,
  workspace,
  task,
  caller,
}: NotedByFeatures): [label: string, text: string][] =>
  Object.entries({
    Base: base && `${base.alias}, ${base.rebuilt.length ? `built because ${base.rebuilt.join(', ')}` : 'reused'}`,
    Caller: caller && describeCaller(caller),
    Task: task,
    'Warm-up': warms && `of the base ${warms}`,
    Workspace: workspace && `${workspace.id} (${workspace.scope}), on the branch ${workspace.branch}`,
  }).flatMap(([label, text]) => (text ? [[label, text] as [string, string]] : []));

export const isWarmUp = ({ warms }: NotedByFeatures): boolean => warms !== undefined;

/** A launch that a feature started for its own purpose says that in place of its mode. A hook knows no mode. */
export function describeMode(launch: NotedByFeatures & { readonly mode: string; readonly via?: string }): string {
  if (isWarmUp(launch)) return 'warm-up';
  if (launch.caller) return 'agent call';
  return launch.via === 'hook' ? 'by hook' : [launch.mode, launch.via && 'by shim'].filter(Boolean).join(', ');
}
