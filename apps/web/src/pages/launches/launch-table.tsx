import { describeCost, describeTokens, type Launch, plural } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createMemo, createSignal, Index, Show } from 'solid-js';
import { isWaiting } from '../../api/waiting';
import { Badge } from '../../components/badge';
import { clockOf, dayOf, duration, shortPath } from '../../components/format';
import { Columns } from '../../components/records';
import { useLink } from '../../components/url';
import { countDenials } from './outcomes';

const FOLD_FROM = 3;
const setupOf = ({ project, askedIn, cwd, profile, harness }: Launch) =>
  [project, askedIn ?? cwd, profile, harness].join();

function likenessOf(launch: Launch): string {
  const { id, digest, status, error, denials, differences, title, used, caller } = launch;
  // A locked browser is not given the titles that transcripts have, so it cannot call two of them the same.
  const subject = title === undefined && used ? id : title;
  const outcome = [status, error?.code, denials, differences, countDenials(launch), isWaiting(id) && id];
  return JSON.stringify([
    setupOf(launch),
    digest,
    dayOf(launch.startedAt),
    subject,
    outcome,
    caller?.via,
    caller?.profile,
  ]);
}

const troublesOf = ({ error, differences }: Launch): string =>
  [error?.code, differences?.length && plural(differences.length, 'difference')].filter(Boolean).join(', ');

function LaunchRow(props: { launch: Launch; previous: Launch | undefined }) {
  const link = useLink();
  return (
    <tr>
      <th scope="row">
        <A href={link(`/launches/${props.launch.id}`)}>
          <span class="tight">
            {clockOf(props.launch.startedAt)} {props.launch.profile}
          </span>{' '}
          {props.launch.warms && '(warm-up) '}
          {props.launch.caller && `(called by ${props.launch.caller.profile ?? 'an agent'}) `}
          <span class="title">{props.launch.title}</span>
        </A>
      </th>
      <td>
        <Badge is={isWaiting(props.launch.id) ? 'waiting' : props.launch.status} />{' '}
        <Show when={countDenials(props.launch)}>{(count) => <Badge is="denied">{count()} denied</Badge>}</Show>{' '}
        <span class="muted">{troublesOf(props.launch)}</span>
      </td>
      <td>{props.launch.project ?? shortPath(props.launch.cwd)}</td>
      <td>
        {props.launch.harness} <span class="muted">{props.launch.harnessVersion}</span>
      </td>
      <td class="since">
        <Show when={props.previous}>
          {(previous) => (
            <Show when={previous().digest !== props.launch.digest} fallback={<span class="muted">same</span>}>
              <A href={link('/diff', { a: `launch:${previous().id}`, b: `launch:${props.launch.id}` })}>changed</A>
            </Show>
          )}
        </Show>
      </td>
      <td class="figure" classList={{ muted: !props.launch.usage }} data-label="Cost">
        {describeCost(props.launch.usage, describeTokens(props.launch.usage))}
      </td>
      <td class="figure muted">
        {props.launch.endedAt &&
          duration((Date.parse(props.launch.endedAt) - Date.parse(props.launch.startedAt)) / 1000)}
      </td>
    </tr>
  );
}

/** Newest first under day headings, with runs of identical launches folded. */
export function LaunchTable(props: { launches: readonly Launch[] }) {
  const [unfolded, setUnfolded] = createSignal<string[]>([]);
  const runs = createMemo(() =>
    props.launches.reduce<[Launch, ...Launch[]][]>((all, launch) => {
      const last = all.at(-1);
      if (last && likenessOf(last[0]) === likenessOf(launch)) last.push(launch);
      else all.push([launch]);
      return all;
    }, []),
  );
  const previousOf = (launch: Launch) =>
    props.launches.slice(props.launches.indexOf(launch) + 1).find((other) => setupOf(other) === setupOf(launch));
  const isFolded = (run: Launch[]) => run.length >= FOLD_FROM && !unfolded().includes(run.at(-1)?.id ?? '');
  return (
    <table class="launches stacks">
      <Columns names={['Launch', 'Outcome', 'Project', 'Harness', 'View since last', 'Cost', 'Took']} />
      <tbody>
        <Index each={runs()}>
          {(run, index) => (
            <>
              <Show when={index === 0 || dayOf(runs()[index - 1]?.[0].startedAt ?? '') !== dayOf(run()[0].startedAt)}>
                <tr class="day">
                  <td colspan="7">{dayOf(run()[0].startedAt)}</td>
                </tr>
              </Show>
              <Index each={isFolded(run()) ? run().slice(0, 1) : run()}>
                {(launch) => <LaunchRow launch={launch()} previous={previousOf(launch())} />}
              </Index>
              <Show when={isFolded(run())}>
                <tr>
                  <td colspan="7">
                    <button class="link" onClick={() => setUnfolded([...unfolded(), run().at(-1)?.id ?? ''])}>
                      Show {run().length - 1} identical launches before it
                    </button>
                  </td>
                </tr>
              </Show>
            </>
          )}
        </Index>
      </tbody>
    </table>
  );
}
