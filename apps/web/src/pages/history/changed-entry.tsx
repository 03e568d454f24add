import { type EntryChange, type FieldChange, plural } from '@bindery/schema';
import { Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { Some } from '../../components/some';

const TONES = { created: 'added', updated: 'changed', deleted: 'removed' };

/** Text stands as it was typed, unless it could be taken for a number, a boolean or nothing. */
const shown = (value: unknown) =>
  typeof value === 'string' && !/^(true|false|[-\d.\s]*)$/.test(value) ? value : JSON.stringify(value);

/** Of a list, only the members that came or went. */
const sideOf = (value: unknown, members: FieldChange['added']) =>
  members ? members.map(shown).join(', ') : value !== undefined && shown(value);

export const ChangedEntry = (props: { entry: EntryChange; startsOpen: boolean }) => (
  <details class="changed-entry" open={props.startsOpen}>
    <summary>
      <Badge is={TONES[props.entry.action]}>{props.entry.action}</Badge> <b>{props.entry.key}</b>{' '}
      <span class="muted">{plural(props.entry.fields.length, 'field')}</span>
    </summary>
    <Some each={props.entry.fields} first={20}>
      {(field) => (
        <div>
          <code class="muted">{field.field}</code>
          <div>
            <Show when={sideOf(field.before, field.removed)}>{(text) => <del>− {text()}</del>}</Show>
            <Show when={sideOf(field.after, field.added)}>{(text) => <ins>+ {text()}</ins>}</Show>
          </div>
        </div>
      )}
    </Some>
  </details>
);
