import { type FreshnessRow, formatNumber, listOfKind, plural, splitKey } from '@bindery/schema';
import { A } from '@solidjs/router';
import { createMemo, Index, Show } from 'solid-js';
import { writeCatalog } from '../../api/catalog-write';
import { v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { Badge } from '../../components/badge';
import { ProblemNote } from '../../components/loaded';
import { Columns } from '../../components/records';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';

const NAMED_ITEMS = 3;

function describeCheck({ check, state }: FreshnessRow): string {
  if (check !== 'verified') return `${check}, checked automatically`;
  return state === 'unchecked' ? 'for a person to confirm' : 'confirmed by a person';
}

function CheckRow(props: { row: FreshnessRow; sameCause: readonly FreshnessRow[]; onVerify: (id: string) => void }) {
  const link = useLink();
  const entryLink = ({ item, projects }: FreshnessRow) => {
    const { kind, id } = splitKey(item);
    const entry = listOfKind(kind) ? { list: listOfKind(kind), id } : { list: 'projects', id: projects[0] };
    // The entry may come from that project's own file.
    return link('/catalog', projects.length === 1 ? { ...entry, project: projects[0] } : entry);
  };
  const projects = () => [...new Set(props.sameCause.flatMap((row) => row.projects))];
  return (
    <tr>
      <td>
        <Badge is={props.row.state} />
      </td>
      <th scope="row">
        <Some each={props.sameCause} first={NAMED_ITEMS}>
          {(row) => (
            <A class="block" href={entryLink(row)}>
              {row.item}
            </A>
          )}
        </Some>
        <small class="muted block">{describeCheck(props.row)}</small>
      </th>
      <td class="evidence">
        {props.row.state === 'fresh' && props.row.check !== 'verified' && (
          <code class="block">{props.row.subject}</code>
        )}{' '}
        {props.row.evidence}
        <span class="muted block">{props.row.fix}</span>
      </td>
      <td class="tight">
        {props.row.ageDays !== undefined &&
          `${formatNumber(props.row.ageDays)} of ${plural(props.row.limitDays ?? 0, 'day')}`}
      </td>
      <td>{projects().join(', ') || <span class="muted">unused</span>}</td>
      <td class="tight">
        <Show
          when={
            props.row.check === 'verified' &&
            !props.row.file &&
            (props.row.state !== 'fresh' || props.row.ageDays !== 0)
          }
        >
          <WriteButton
            class="small"
            label={`Mark verified: ${props.row.subject}`}
            onClick={() => props.onVerify(props.row.subject)}
          >
            Mark verified
          </WriteButton>
        </Show>
      </td>
    </tr>
  );
}

/** Checks that fail for one and the same thing, such as one unset variable, share a row. */
export function Checklist(props: { rows: readonly FreshnessRow[] }) {
  const causeOf = ({ state, check, subject, item, file }: FreshnessRow) =>
    [state, check, subject, file, check === 'credential' && item].join();
  const groups = createMemo(
    () => [...Map.groupBy(props.rows, causeOf).values()] as [FreshnessRow, ...FreshnessRow[]][],
  );
  const verify = createAction((id: string) =>
    writeCatalog(v1.resources[':id'].verify.$post, { param: { id } }, () => `${id} is marked as verified today.`),
  );
  return (
    <>
      <ProblemNote problem={verify.problem()} />
      <table class="checklist stacks">
        <Columns names={['State', 'Item', 'Evidence and fix', 'Age', 'Projects', 'Action']} />
        <tbody>
          <Index each={groups()}>
            {(group) => <CheckRow row={group()[0]} sameCause={group()} onVerify={verify.run} />}
          </Index>
        </tbody>
      </table>
    </>
  );
}
