import { describeDecision, type PermissionDecision, type PermissionRequest } from '@bindery/schema';
import { createSignal, createUniqueId, onMount, Show, untrack } from 'solid-js';
import { announce } from '../api/notice';
import { returnFocusOnClose } from '../components/focus';
import { clockOf } from '../components/format';
import { type Option, Select } from '../components/inputs';
import { Revealed } from '../components/revealed';
import { DecisionForm } from './decision-form';
import { RequestText } from './request-text';
import { describeWaiting } from './waiting-bar';

/**
 * Shows one request, and changes to another only when the user says so. Its size is fixed, and it holds a copy of that
 * request, so nothing that arrives or goes can put another request's button under the pointer or the focus.
 */
export function PermissionDialog(props: { requests: readonly PermissionRequest[]; onClose: () => void }) {
  const titleId = createUniqueId();
  const [shown, setShown] = createSignal<PermissionRequest>();
  const show = (request: PermissionRequest | undefined) => request && setShown({ ...request });
  untrack(() => show(props.requests[0]));
  const place = () => props.requests.findIndex(({ id }) => id === shown()?.id);
  const next = () => props.requests[place() + 1] ?? props.requests.find(({ id }) => id !== shown()?.id);
  const options = (): Option[] => [
    ...(place() < 0 ? [[shown()?.id ?? '', 'No longer waits'] as const] : []),
    ...props.requests.map(
      ({ id, profile, tool, askedAt }, index) =>
        [id, `${index + 1}. ${profile}, ${tool}, ${clockOf(askedAt)}`] as const,
    ),
  ];

  let dialog: HTMLDialogElement | undefined;
  let nextButton: HTMLButtonElement | undefined;
  // Never a button that decides: a key that is still held down would press it.
  const focusTitle = () => document.getElementById(titleId)?.focus();
  returnFocusOnClose();
  onMount(() => {
    dialog?.showModal();
    focusTitle();
  });
  function showNext(): void {
    show(next());
    focusTitle();
  }
  function goOn({ id, profile }: PermissionRequest, decision: PermissionDecision): void {
    if (id !== shown()?.id) return;
    if (next()) return nextButton?.focus();
    announce(`The request of ${profile} was ${describeDecision(decision)}.`);
    props.onClose();
  }
  return (
    <dialog
      class="card permission"
      ref={(element) => (dialog = element)}
      aria-labelledby={titleId}
      onClose={() => props.onClose()}
    >
      <div class="row">
        <b class="grow tight" aria-live="polite">
          {describeWaiting(props.requests.length)}
        </b>
        <Select
          label="Request"
          value={shown()?.id ?? ''}
          options={options()}
          onChange={(picked) => show(props.requests.find(({ id }) => id === picked))}
        />
        <button type="button" ref={(element) => (nextButton = element)} disabled={!next()} onClick={showNext}>
          Next request
        </button>
        <button type="button" onClick={(event) => event.detail > 1 || props.onClose()}>
          Close
        </button>
      </div>
      <Show when={shown()} keyed>
        {(request) => (
          <>
            <h2 id={titleId} tabindex="-1">
              {request.profile} asks to use <Revealed text={request.tool} />
            </h2>
            <RequestText request={request} onLeave={props.onClose} />
            <DecisionForm request={request} isListed={place() >= 0} onDecided={(made) => goOn(request, made)} />
          </>
        )}
      </Show>
    </dialog>
  );
}
