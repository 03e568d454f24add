import {
  DEFAULT_USAGE_DAYS,
  describeCost,
  describeTotal,
  describeUsage,
  formatNumber,
  plural,
  type UsageReport,
} from '@bindery/schema';
import { Show } from 'solid-js';
import { createHarnesses } from '../../api/choices';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { Stat, tokensOrUnknown } from '../../components/figures';
import { Select } from '../../components/inputs';
import { Card, Empty, Verdict } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { Tabs } from '../../components/tabs';
import { useUrlState } from '../../components/url';
import { DailyUsage } from './daily-usage';
import { GroupTable } from './group-table';
import { Ranking } from './ranking';
import { isReading, Notices, Progress } from './reading';
import { SessionTable } from './session-table';

const PERIODS = [
  ['1', 'Today'],
  ['7', '7 days'],
  ['30', '30 days'],
  ['90', '90 days'],
  ['365', 'A year'],
] as const;
const TABS = [
  ['', 'Cost and use'],
  ['sessions', 'Sessions'],
] as const;

function Totals(props: { report: UsageReport }) {
  const total = () => props.report.total;
  const usage = () => total().usage;
  return (
    <dl class="stats card">
      <Stat label="Sessions" detail={`On ${plural(props.report.byDay.length, 'day')}`}>
        {formatNumber(total().sessions)}
      </Stat>
      <Stat label="Tokens" detail={usage() ? describeUsage(usage()) : undefined}>
        {tokensOrUnknown(usage())}
      </Stat>
      <Stat
        label="Cost"
        detail={
          total().sessionsWithCost
            ? `As reported for ${formatNumber(total().sessionsWithCost)} of ${plural(total().sessions, 'session')}`
            : 'No transcript has a figure'
        }
      >
        {describeCost(usage())}
      </Stat>
      <Stat label="Never used" detail={`Of ${plural(props.report.items.length, 'item')} on offer`}>
        {props.report.items.length ? formatNumber(props.report.items.filter(({ uses }) => !uses).length) : 'unknown'}
      </Stat>
    </dl>
  );
}

const Report = (props: { report: UsageReport }) => (
  <>
    <Totals report={props.report} />
    <DailyUsage days={props.report.days} byDay={props.report.byDay} />
    <div class="columns">
      <Card title="By project">
        <GroupTable groups={props.report.byProject} heading="Project" unnamed="Outside every project" />
      </Card>
      <Card title="By Profile">
        <GroupTable groups={props.report.byProfile} heading="Profile" unnamed="Without Bindery" />
      </Card>
    </div>
    <Ranking items={props.report.items} usualProfile={props.report.byProfile.find(({ name }) => name)?.name} />
  </>
);

export function UsagePage() {
  const [search, setSearch] = useUrlState<{ days: string; harness: string; tab: string; cursor: string }>();
  const filter = () => ({ project: search.project, harness: search.harness });
  const report = createQuery(
    v1.usage.$get,
    () => ({ ...filter(), days: search.days ? Number(search.days) : undefined }),
    isReading,
  );
  const harnesses = createHarnesses();
  function verdict(): string {
    if (!report.value) return 'Usage';
    const { days, total, reading } = report.value;
    if (reading && !total.sessions) return 'The transcripts are still being read.';
    // The cost has a place of its own below.
    return describeTotal({ days, total: { ...total, sessionsWithCost: 0 } });
  }
  return (
    <>
      <Verdict
        title="Usage"
        detail={`From the harnesses' own transcripts, ${search.project ? `in ${search.project}` : 'in every folder'}, with or without Bindery.`}
        actions={
          <>
            <Select
              inline
              label="Period"
              value={search.days ?? String(DEFAULT_USAGE_DAYS)}
              options={PERIODS}
              onChange={(days) => setSearch({ days })}
            />
            <Select
              inline
              label="Harness"
              value={search.harness ?? ''}
              options={[['', 'Any'], ...harnesses()]}
              onChange={(harness) => setSearch({ harness, cursor: '' })}
            />
          </>
        }
      >
        {verdict()}
      </Verdict>
      <Progress reading={report.value?.reading} />
      <Tabs
        label="Usage"
        tabs={TABS}
        current={search.tab === 'sessions' ? 'sessions' : ''}
        onPick={(tab) => setSearch({ tab, cursor: '' })}
      />
      <Show when={search.tab !== 'sessions'} fallback={<SessionTable filter={filter()} />}>
        <Loaded live={report}>
          {(loaded) => (
            <Show
              when={loaded().total.sessions}
              fallback={
                <Show when={!loaded().reading}>
                  <div class="card">
                    <Empty>
                      Start a session in a harness, or with <code>bindery run</code>, and this page shows what it cost
                      and what it never used. For earlier ones, choose a longer period
                      {search.project || search.harness ? ', or another project or harness' : ''}.
                    </Empty>
                  </div>
                </Show>
              }
            >
              <Report report={loaded()} />
            </Show>
          )}
        </Loaded>
      </Show>
      <Notices each={report.value?.notices ?? []} />
    </>
  );
}
