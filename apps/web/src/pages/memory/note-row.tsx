import { Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { secondsUntil } from '../../components/format';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { excerptOf, type Note } from './outcome';

const SHOWN_LENGTH = 400;

const detailsOf = ({ id, created, expires, promotions, tags, sources }: Note) =>
  [
    id,
    created?.slice(0, 10),
    expires && `until ${expires.slice(0, 10)}`,
    ...promotions.map((key) => `promoted to ${key}`),
    ...tags.map((tag) => `#${tag}`),
    ...sources,
  ].filter(Boolean);

/** The cells of a note, with the actions that its state allows. */
export function NoteRow(props: { note: Note; onForget: () => void; onRestore: () => void }) {
  const [, setSearch] = useUrlState<{ note: string; to: string; correct: string }>();
  const isStanding = () => props.note.status === 'active' || props.note.status === 'promoted';
  const hasExpired = () => isStanding() && props.note.expires !== null && secondsUntil(props.note.expires) <= 0;
  return (
    <>
      <td class="note-text">
        <Show when={props.note.text.length > SHOWN_LENGTH} fallback={<span class="prose">{props.note.text}</span>}>
          <details>
            <summary>{excerptOf(props.note, SHOWN_LENGTH / 2)}</summary>
            <p class="prose">{props.note.text}</p>
          </details>
        </Show>
        <small class="muted block">{detailsOf(props.note).join(' · ')}</small>
      </td>
      <td class="muted tight">
        {props.note.class}, {props.note.scope}
      </td>
      <td>
        <Badge is={hasExpired() ? 'expired' : props.note.status} />
      </td>
      <td class="ends tight">
        <Show when={props.note.scope !== 'global'} fallback={<span class="muted">read-only</span>}>
          <Show when={isStanding()}>
            <button
              class="small"
              aria-label={`Correct ${props.note.id}`}
              onClick={() => setSearch({ correct: props.note.id, note: '', to: '' })}
            >
              Correct…
            </button>{' '}
          </Show>
          <Show when={isStanding() && !hasExpired()}>
            <button
              class="small"
              aria-label={`Promote ${props.note.id}`}
              onClick={() => setSearch({ note: props.note.id, to: 'knowledge', correct: '' })}
            >
              Promote…
            </button>{' '}
          </Show>
          <Show
            when={props.note.status === 'archived'}
            fallback={
              <WriteButton class="small" label={`Forget ${props.note.id}`} onClick={props.onForget}>
                Forget
              </WriteButton>
            }
          >
            <WriteButton class="small" label={`Restore ${props.note.id}`} onClick={props.onRestore}>
              Restore
            </WriteButton>
          </Show>
        </Show>
      </td>
    </>
  );
}
