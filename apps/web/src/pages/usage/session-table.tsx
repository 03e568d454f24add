import { describeCost, describeUsed, type Session } from '@bindery/schema';
import { A } from '@solidjs/router';
import { Show } from 'solid-js';
import { v1 } from '../../api/client';
import { createQuery } from '../../api/live';
import { FigureCell, tokensOrUnknown } from '../../components/figures';
import { shortPath } from '../../components/format';
import { Card, Empty } from '../../components/layout';
import { Loaded } from '../../components/loaded';
import { LongTable } from '../../components/long-table';
import { Pager } from '../../components/pager';
import { useLink, useUrlState } from '../../components/url';
import { isReading } from './reading';

const PAGE_SIZE = 50;
const COLUMNS = ['Session', 'Last active', 'Place', 'Harness', 'Launch', 'Tokens', 'Cost'];
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function SessionCells(props: { session: Session }) {
  const link = useLink();
  return (
    <>
      <th scope="row">
        {props.session.title ?? <span class="muted">Title unknown</span>}
        <Show when={props.session.used.length}>
          <small class="muted block">Used {describeUsed(props.session.used)}</small>
        </Show>
      </th>
      <td class="tight muted">{WHEN.format(new Date(props.session.endedAt))}</td>
      <td>
        {props.session.project ?? shortPath(props.session.cwd ?? 'unknown')}{' '}
        <span class="muted">{props.session.branch}</span>
      </td>
      <td class="tight">{props.session.harness}</td>
      <td class="tight">
        <Show when={props.session.launches.at(-1)} fallback={<span class="muted">without Bindery</span>}>
          {(id) => (
            <A href={link(`/launches/${id()}`)}>
              {props.session.launches.length > 1 ? `latest of ${props.session.launches.length} records` : 'record'}
            </A>
          )}
        </Show>
      </td>
      <FigureCell label="Tokens">{tokensOrUnknown(props.session.usage)}</FigureCell>
      <FigureCell label="Cost">{describeCost(props.session.usage)}</FigureCell>
    </>
  );
}

export function SessionTable(props: { filter: { project?: string; harness?: string } }) {
  const [search] = useUrlState<{ cursor: string }>();
  const page = createQuery(
    v1.sessions.$get,
    () => ({ ...props.filter, cursor: search.cursor, limit: PAGE_SIZE }),
    isReading,
  );
  return (
    <Card title="Sessions" aside={<span class="muted">Of any period, the latest first</span>}>
      <Loaded live={page}>
        {(loaded) => (
          <>
            <Show when={!loaded().items.length && !loaded().reading}>
              <Empty>No transcript was found. A session appears here however its harness was started.</Empty>
            </Show>
            <LongTable each={loaded().items} first={PAGE_SIZE} columns={COLUMNS} class="sessions">
              {(session) => <SessionCells session={session} />}
            </LongTable>
            <Pager next={loaded().next} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
