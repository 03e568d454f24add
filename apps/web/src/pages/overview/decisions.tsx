import { splitKey, type View } from '@bindery/schema';
import { Show } from 'solid-js';
import { api } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { ApprovalCard } from '../../components/approval-card';
import { WriteButton } from '../../components/inputs';
import { ProblemNote } from '../../components/loaded';

/** What waits for the user's word here: a repository's file to approve, or a moved project to relink. */
export function Decisions(props: { view: Pick<View, 'project' | 'diagnostics'> }) {
  const raised = (wanted: string) => props.view.diagnostics.find(({ code }) => code === wanted);
  const place = () => (props.view.project.id ? { project: props.view.project.id } : {});
  const review = createQuery('GET /v1/approval', () => raised('approval-needed') && place());
  const relink = createAction((cwd: string, key: string) =>
    api('POST /v1/projects/:id/relink', { params: { id: splitKey(key).id }, body: { cwd } }),
  );
  return (
    <>
      <Show when={review.value?.approved === false && review.value}>
        {(asked) => <ApprovalCard asked={asked()} cwd={props.view.project.cwd} />}
      </Show>
      <Show when={raised('project-moved')?.item}>
        {(key) => (
          <div>
            <WriteButton class="primary" onClick={() => relink.run(props.view.project.cwd, key())}>
              Relink {splitKey(key()).id} to this folder
            </WriteButton>
          </div>
        )}
      </Show>
      <ProblemNote problem={relink.problem()} />
    </>
  );
}
