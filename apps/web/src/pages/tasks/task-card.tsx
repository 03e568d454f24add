import { A } from '@solidjs/router';
import { For, Show, untrack } from 'solid-js';
import { api, type Body, type Reply, v1 } from '../../api/client';
import { createAction } from '../../api/live';
import { Badge } from '../../components/badge';
import { createDraft } from '../../components/draft';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { Some } from '../../components/some';
import { useLink } from '../../components/url';
import { WriteButton } from '../../components/write-button';

type Progress = Body<(typeof v1.tasks)[':id']['checkpoints']['$post']>;

/** `as` is a kind of entry, or a criterion's number. */
function progressOf({ as, text }: { as: string; text: string }): Progress {
  if (as === 'checkpoint') return { text };
  return as === 'handoff' ? { handoff: text } : { evidence: [{ criterion: Number(as), text }] };
}

export function TaskCard(props: { task: Reply<(typeof v1.tasks)[':id']['$get']> }) {
  const link = useLink();
  const { draft, change, clear } = createDraft(`task ${untrack(() => props.task.id)}`, { as: 'checkpoint', text: '' });
  const record = createAction((id: string, body: Progress) =>
    api(v1.tasks[':id'].checkpoints.$post, { param: { id }, json: body }).then(clear),
  );
  const complete = createAction((id: string) => api(v1.tasks[':id'].complete.$post, { param: { id } }));
  const kinds = () => [
    ['checkpoint', 'Checkpoint'] as const,
    ['handoff', 'Handoff'] as const,
    ...props.task.criteria.map(({ number }) => [String(number), `Evidence for ${number}`] as const),
  ];
  return (
    <Card
      title={props.task.goal}
      aside={
        <span class="row">
          <Badge is={props.task.status} />
          <Show when={props.task.status === 'open'}>
            <A href={link('/launches', { new: '1', task: props.task.id, project: props.task.project ?? undefined })}>
              Launch…
            </A>
            <WriteButton class="small" onClick={() => complete.run(props.task.id)}>
              Complete
            </WriteButton>
          </Show>
        </span>
      }
    >
      <ProblemNote problem={complete.problem() ?? record.problem()} />
      <div class="columns">
        <ol class="criteria">
          <For each={props.task.criteria}>
            {(criterion) => (
              <li>
                {criterion.text}{' '}
                <Badge is={criterion.evidence.length ? 'done' : 'unproven'}>
                  {criterion.evidence.length ? 'proven' : 'no evidence'}
                </Badge>
                <For each={criterion.evidence}>{(evidence) => <p class="muted prose">{evidence}</p>}</For>
              </li>
            )}
          </For>
        </ol>
        <div>
          <Some each={props.task.checkpoints.toReversed()} first={2}>
            {(entry) => (
              <div class="line">
                <small class="muted">
                  {entry.kind}, {entry.at}
                </small>
                <p class="prose">{entry.text}</p>
              </div>
            )}
          </Some>
        </div>
      </div>
      <Show when={props.task.status === 'open'}>
        <Form
          label={`Progress on ${props.task.id}`}
          class="row"
          onSubmit={() => record.run(props.task.id, progressOf(draft()))}
        >
          <Select label="Record" value={draft().as} options={kinds()} onChange={(as) => change({ as })} />
          <div class="grow">
            <TextInput required label="Text" value={draft().text} onChange={(text) => change({ text })} />
          </div>
          <WriteButton>Save</WriteButton>
        </Form>
      </Show>
    </Card>
  );
}
