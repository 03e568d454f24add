import { v1 } from '../../api/client';
import { createHarnesses, createIds } from '../../api/choices';
import { createQuery } from '../../api/live';
import { clockOf } from '../../components/format';
import { type Option, Select } from '../../components/inputs';
import { useUrlState } from '../../components/url';

const RECENT_LAUNCHES = 20;

export interface SideNames {
  a: string;
  b: string;
}

export const isLaunch = (side: string): boolean => side.startsWith('launch:');

export function SidePickers(props: SideNames & { onChange: (sides: SideNames) => void }) {
  const [search] = useUrlState();
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses();
  const launches = createQuery(v1.launches.$get, () => ({ project: search.project, limit: RECENT_LAUNCHES }));
  const optionsBeside = (other: string): Option[] => [
    ...(isLaunch(other) ? ['now'] : []),
    ...profiles(),
    ...profiles().flatMap((profile) => harnesses().map(([id]) => `${profile}@${id}`)),
    ...(launches.value?.items ?? []).map(
      ({ id, profile, startedAt }) =>
        [
          `launch:${id}`,
          `launch of ${profile}, ${new Date(startedAt).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' })} ${clockOf(startedAt)} (${id.slice(0, 6)})`,
        ] as const,
    ),
  ];
  // "now" means something only beside a launch. Once that is gone, the launch's Profile takes its place.
  function pick(side: keyof SideNames, picked: string): void {
    const other = side === 'a' ? 'b' : 'a';
    const profile = launches.value?.items.find(({ id }) => `launch:${id}` === props[side])?.profile ?? picked;
    const kept = props[other] === 'now' && isLaunch(props[side]) && !isLaunch(picked) ? profile : props[other];
    props.onChange(side === 'a' ? { a: picked, b: kept } : { a: kept, b: picked });
  }
  return (
    <>
      <Select inline label="From" value={props.a} options={optionsBeside(props.b)} onChange={(a) => pick('a', a)} />
      <Select inline label="To" value={props.b} options={optionsBeside(props.a)} onChange={(b) => pick('b', b)} />
      <button onClick={() => props.onChange({ a: props.b, b: props.a })}>Swap</button>
    </>
  );
}
