import { For, Show } from 'solid-js';
import { Badge } from '../../components/badge';
import { Code } from '../../components/code';
import { shortPath } from '../../components/format';
import { Card } from '../../components/layout';
import { ACTION_TONES, type SyncResult } from './hosts';

export function PlannedFiles(props: { plan: SyncResult }) {
  const refusedFirst = () => props.plan.files.toSorted((a, b) => Number(!a.refusal) - Number(!b.refusal));
  return (
    <>
      <For each={props.plan.notes}>{(note) => <p class="note warn">{note}</p>}</For>
      <For each={refusedFirst()}>
        {(file) => (
          <Card
            title={shortPath(file.path, props.plan.root)}
            aside={<Badge is={ACTION_TONES[file.action]}>{file.action}</Badge>}
          >
            <Show when={file.git}>
              <p class="muted">Git would pick this up.</p>
            </Show>
            <Show when={file.refusal}>
              <p class="error">Refused: {file.refusal}.</p>
            </Show>
            <Show when={file.diff}>{(diff) => <Code label={`the change to ${file.path}`} text={diff()} />}</Show>
          </Card>
        )}
      </For>
    </>
  );
}
