import { untrack } from 'solid-js';
import { api, type Body, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { createDraft } from '../../components/draft';
import { Form, type Option, Select, TextInput } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';
import type { Task } from './task-changes';

type Progress = Body<(typeof v1.tasks)[':id']['checkpoints']['$post']>;

/** `as` is a kind of entry, or a criterion's number in the version of the task that has `hash`. */
function progressOf({ as, text, hash }: { as: string; text: string; hash: string }): Progress {
  if (as === 'checkpoint') return { text };
  return as === 'handoff' ? { handoff: text } : { evidence: [{ criterion: Number(as), text }], hash };
}

export function ProgressForm(props: { task: Task }) {
  const blank = { as: 'checkpoint', text: '', hash: '' };
  const { draft, change, clear } = createDraft(`task ${untrack(() => props.task.id)}`, blank);
  const record = createAction(() =>
    api(v1.tasks[':id'].checkpoints.$post, { param: { id: props.task.id }, json: progressOf(draft()) }).then(clear),
  );
  // After an edit, the number that was picked may be another criterion's.
  const mustPickAgain = () => Number(draft().as) > 0 && draft().hash !== props.task.hash;
  const kinds = (): Option[] => [
    ...(mustPickAgain() ? [['', 'The task changed: pick again'] as const] : []),
    ['checkpoint', 'Checkpoint'],
    ['handoff', 'Handoff'],
    ...props.task.criteria.map(({ number }) => [String(number), `Evidence for ${number}`] as const),
  ];
  return (
    <Form label={`Progress on ${props.task.id}`} onSubmit={record.run}>
      <div class="row controls">
        <Select
          label="Record"
          value={mustPickAgain() ? '' : draft().as}
          options={kinds()}
          onChange={(as) => change({ as, hash: props.task.hash })}
        />
        <div class="grow">
          <TextInput required label="Text" value={draft().text} onChange={(text) => change({ text })} />
        </div>
        <WriteButton busy={record.busy()} disabled={mustPickAgain()}>
          Save
        </WriteButton>
      </div>
      <ProblemNote problem={record.problem()} />
    </Form>
  );
}
