import { type CatalogRow, plural } from '@bindery/schema';
import { Show } from 'solid-js';
import { Code } from '../../components/code';
import { Confirm } from '../../components/confirm';
import type { Editing } from './editing';

/** Shows the entry as it is now, and deletes only that version. */
export const ConfirmDelete = (props: { row: CatalogRow; form: Editing; onClose: () => void }) => (
  <Confirm
    question={`Delete ${props.row.key}?`}
    verb={`Really delete ${props.row.id}`}
    action={props.form.remove}
    onConfirm={() => props.form.remove.run(props.row.etag ?? '')}
    onClose={props.onClose}
  >
    <Show when={props.row.usedBy.length}>
      <p class="note warn">
        It is still used by {plural(props.row.usedBy.length, 'other entry or overlay', 'other entries or overlays')},
        such as {props.row.usedBy[0]}.
      </p>
    </Show>
    <Code label="the entry" text={JSON.stringify(props.row.entry, null, 2)} />
    <p class="muted">
      History can undo this.
      <Show when={props.form.isDirty()}> Your unsaved changes go too, and cannot be brought back.</Show>
    </p>
  </Confirm>
);
