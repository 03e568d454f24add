import type { Approval } from '@bindery/schema';
import { createMemo, For, on } from 'solid-js';
import { api, v1 } from '../api/client';
import { createAction } from '../api/live';
import { shortPath } from './format';
import { Card } from './layout';
import { ProblemNote } from './loaded';
import { ChangedNote, createReview } from './review';
import { WriteButton } from './write-button';

/** Shows exactly what the button approves. `cwd` is the folder that asks. */
export function ApprovalCard(props: { asked: Approval; cwd: string }) {
  const allow = createAction((cwd: string, hash: string) => api(v1.approval.$post, { json: { cwd, hash } }));
  const path = createMemo(() => props.asked.path);
  // Another project's file is a new question, and no change.
  const review = createMemo(on(path, () => createReview(() => props.asked.hash)));
  return (
    <Card
      title={`${shortPath(props.asked.path)} asks for your approval`}
      aside={
        <WriteButton
          class="primary"
          disabled={review().hasChanged()}
          onClick={() => allow.run(props.cwd, props.asked.hash)}
        >
          Allow all of this
        </WriteButton>
      }
    >
      <ChangedNote review={review()} />
      <For each={props.asked.fields}>
        {(asks) => (
          <div>
            <b>{asks.field}</b> <span class="muted">{asks.line ? `${asks.why} (line ${asks.line})` : asks.why}</span>
            <pre class="sample">{asks.value}</pre>
          </div>
        )}
      </For>
      <ProblemNote problem={allow.problem()} />
    </Card>
  );
}
