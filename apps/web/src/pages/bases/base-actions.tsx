import { Show } from 'solid-js';
import { api, type Reply, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { announce } from '../../api/notice';
import { Confirm } from '../../components/confirm';
import { clockOf, dayOf, shortPath } from '../../components/format';

export type Base = Reply<typeof v1.bases.$get>['items'][number];

export const describeOwner = ({ profile, harness, project, cwd }: Base): string =>
  `${profile} on ${harness} in ${project ?? shortPath(cwd)}`;

/** With its session, so that the server refuses if the base is no longer the one on show. */
const requestFor = ({ alias, profile, harness, project, cwd, sessionId }: Base) => ({
  param: { alias },
  query: { profile, harness, ...(project ? { project } : { cwd }), session: sessionId ?? undefined },
});

export async function warmUp(base: Base): Promise<void> {
  const warmed = await api(v1.bases[':alias'].refresh.$post, requestFor(base));
  announce(`Warmed up the base ${warmed.alias} of ${describeOwner(warmed)}.`);
}

async function remove(base: Base): Promise<void> {
  const { param, query } = requestFor(base);
  const text = `Removed the base ${base.alias} of ${describeOwner(base)}.`;
  await api(v1.bases[':alias'].$delete, { param, query: { ...query, force: true } });
  announce(text);
}

export const ACTIONS = {
  remove: { verb: 'Remove', act: remove, outcome: 'Bindery forgets it. The harness keeps the session.' },
  warm: {
    verb: 'Warm up',
    act: warmUp,
    outcome: 'This calls the model. The alias then means a new session, with the warm-up on top of this history.',
  },
};

/** `base` follows the list, and is undefined once the base has gone from it. */
export function ConfirmBaseAction(props: {
  action: keyof typeof ACTIONS;
  alias: string;
  base: Base | undefined;
  onClose: () => void;
}) {
  const chosen = () => ACTIONS[props.action];
  const action = createAction((base: Base) => chosen().act(base).then(props.onClose));
  return (
    <Confirm
      question={`${chosen().verb} the base ${props.alias}?`}
      verb={`${chosen().verb} the base`}
      disabled={!props.base}
      subject={props.base?.sessionId ?? undefined}
      action={action}
      onConfirm={() => props.base && action.run(props.base)}
      onClose={props.onClose}
    >
      <Show when={props.base} fallback={<p>This base is gone.</p>}>
        {(base) => (
          <>
            <p>
              It belongs to {describeOwner(base())}.{' '}
              <Show when={base().builtAt}>
                {(time) => (
                  <>
                    Its session is <code>{base().sessionId}</code>, from {dayOf(time())}, {clockOf(time())}.
                  </>
                )}
              </Show>
            </p>
            <p>
              {chosen().outcome} {base().managed && 'The next launch that asks for this base spends a warm-up on it.'}
            </p>
          </>
        )}
      </Show>
    </Confirm>
  );
}
