import { describeCost, plural, shortNumber, type UsageGroup } from '@bindery/schema';
import { createMemo, For, Show } from 'solid-js';
import { serverNow } from '../../api/connection';
import { Card } from '../../components/layout';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { BarChart } from './bar-chart';
import { GroupTable } from './group-table';

const DAY_MS = 86_400_000;
const SHORT_DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

const INPUT = { label: 'Input', colour: '--accent', field: 'inputTokens' } as const;
const OUTPUT = { label: 'Output', colour: '--native', field: 'outputTokens' } as const;
const CACHED = { label: 'Cached input', colour: '--edge', field: 'cachedInputTokens' } as const;
const COST = { label: 'Cost', colour: '--accent', field: 'costUsd' } as const;

const shortTokens = (count: number) => shortNumber(count).replace('.0', '');

const MEASURES = [
  { id: '', name: 'All tokens', parts: [INPUT, OUTPUT, CACHED], format: shortTokens },
  { id: 'uncached', name: 'Without cached', parts: [INPUT, OUTPUT], format: shortTokens },
  { id: 'cost', name: 'Cost', parts: [COST], format: (costUsd: number) => describeCost({ costUsd }) },
] as const;

/** Every day of the period, as midnight in UTC. The server's days are local, and its zone may not be the browser's. */
function calendarOf(days: number, byDay: readonly UsageGroup[]) {
  const groups = new Map(byDay.map((group) => [Date.parse(group.name ?? ''), group]));
  const now = new Date(serverNow());
  const last = Math.max(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()), ...groups.keys());
  const first = Math.min(last - (days - 1) * DAY_MS, ...groups.keys());
  return Array.from({ length: (last - first) / DAY_MS + 1 }, (_, index) => {
    const time = first + index * DAY_MS;
    return { name: SHORT_DAY.format(time), group: groups.get(time) };
  });
}

export function DailyUsage(props: { days: number; byDay: readonly UsageGroup[] }) {
  const [search, setSearch] = useUrlState<{ measure: string }>();
  const measure = () => MEASURES.find(({ id }) => id === search.measure) ?? MEASURES[0];
  const calendar = createMemo(() => calendarOf(props.days, props.byDay));
  const isKnown = ({ usage }: UsageGroup) => usage && (measure().id !== 'cost' || usage.costUsd !== null);
  const unknownDays = () => props.byDay.filter((group) => !isKnown(group)).length;
  const series = () =>
    measure().parts.map(({ label, colour, field }) => ({
      label,
      colour,
      values: calendar().map(({ group }) => (group && !isKnown(group) ? null : (group?.usage?.[field] ?? 0))),
    }));
  return (
    <Card
      title="By day"
      aside={
        <Tabs
          label="Measure"
          tabs={MEASURES.map(({ id, name }) => [id, name] as const)}
          current={measure().id}
          onPick={(id) => setSearch({ measure: id })}
        />
      }
    >
      <BarChart
        label={`${measure().name} by day. The table below has the figures.`}
        names={calendar().map(({ name }) => name)}
        series={series()}
        format={measure().format}
      />
      <p class="row legend">
        <For each={measure().parts}>
          {({ label, colour }) => (
            <>
              <span class="fill" style={{ background: `var(${colour})` }} /> {label}
            </>
          )}
        </For>
        <Show when={unknownDays()}>
          <span>It is unknown for {plural(unknownDays(), 'day')} with sessions.</span>
        </Show>
      </p>
      <details class="fold">
        <summary>Show as a table</summary>
        <GroupTable groups={[...props.byDay].reverse()} heading="Day" first={31} isItemized />
      </details>
    </Card>
  );
}
