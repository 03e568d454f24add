import { describeDecision, type Launch } from '@bindery/schema';
import { Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { clockOf } from '../../components/format';
import { Card } from '../../components/layout';
import { Records } from '../../components/records';
import { Revealed } from '../../components/revealed';

export const LaunchDecisions = (props: { launch: Launch }) => (
  <Show when={props.launch.decisions?.length}>
    <Card title="Decisions">
      <Records each={props.launch.decisions ?? []} columns={['Call', 'Decision', 'Time']} empty="">
        {(one) => (
          <>
            <th scope="row">
              <pre>
                <Revealed text={`${one.tool} ${one.subject ?? ''}`} />
              </pre>
            </th>
            <td>
              <Badge is={one.decision === 'deny' ? 'denied' : 'done'}>{describeDecision(one)}</Badge> {one.message}
            </td>
            <td class="figure muted">{clockOf(one.decidedAt)}</td>
          </>
        )}
      </Records>
    </Card>
  </Show>
);
