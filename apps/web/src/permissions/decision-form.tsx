import {
  describeDecision,
  type PermissionAnswer,
  type PermissionDecision,
  type PermissionRequest,
} from '@bindery/schema';
import { createSignal, createUniqueId, Show, untrack } from 'solid-js';
import { api, v1 } from '../api/client';
import { createAction, createLive } from '../api/live';
import { createDraft } from '../components/draft';
import { clockOf, duration, secondsUntil } from '../components/format';
import { Form, TextInput } from '../components/inputs';
import { ProblemNote } from '../components/loaded';
import { Revealed } from '../components/revealed';
import { WriteButton } from '../components/write-button';

/** The buttons of one request, for as long as it lives. Once that no longer waits, they stay in place and are off. */
export function DecisionForm(props: {
  request: PermissionRequest;
  isListed: boolean;
  onDecided: (decision: PermissionDecision) => void;
}) {
  const { id, launch } = untrack(() => props.request);
  const coversId = createUniqueId();
  const { draft, change, clear } = createDraft(`denial ${id}`, { reason: '' });
  const [made, setMade] = createSignal<PermissionDecision>();
  const decide = createAction(async (json: PermissionAnswer) => {
    const decision = await api(v1.permissions[':id'].$post, { param: { id }, json });
    setMade(decision);
    clear();
    props.onDecided(decision);
  });
  const cameTooLate = () => decide.problem()?.code === 'permission-decided';
  const isOver = () => !props.isListed || cameTooLate() || made() !== undefined;
  const record = createLive(
    () => (props.isListed ? undefined : launch),
    (launchId, signal) => api(v1.launches[':id'].$get, { param: { id: launchId }, signal }),
  );
  const outcome = () => made() ?? record.value?.decisions?.find((decision) => decision.id === id);
  return (
    <Form
      class="decision-form"
      label="Decision"
      onSubmit={() => isOver() || decide.run({ decision: 'deny', message: draft().reason.trim() || undefined })}
    >
      <ProblemNote problem={decide.problem()} />
      <div role="status">
        <Show when={isOver() && !cameTooLate()}>
          <p class="note">
            <b>This request no longer waits.</b>{' '}
            <Show when={outcome()}>{(known) => <>It was {describeDecision(known())}.</>}</Show>
          </p>
        </Show>
      </div>
      <Show when={!isOver()}>
        <p class="muted">
          Without a decision it is denied in {duration(secondsUntil(props.request.expiresAt))}, at{' '}
          {clockOf(props.request.expiresAt)}.
        </p>
      </Show>
      <div class="choice">
        <WriteButton class="primary" disabled={isOver()} onClick={() => decide.run({ decision: 'allow' })}>
          Allow
        </WriteButton>
        <span class="muted">Only this call.</span>
      </div>
      <div class="choice">
        <WriteButton
          describedBy={coversId}
          disabled={isOver()}
          onClick={() => decide.run({ decision: 'allow-for-launch' })}
        >
          Allow for this launch
        </WriteButton>
        <span id={coversId} class="muted">
          <Revealed text={props.request.covers} />
        </span>
      </div>
      <div class="choice">
        <WriteButton class="danger" disabled={isOver()}>
          Deny
        </WriteButton>
        <TextInput
          label="Reason for denying"
          placeholder="Reason (optional)"
          value={draft().reason}
          onChange={(reason) => change({ reason })}
        />
      </div>
    </Form>
  );
}
