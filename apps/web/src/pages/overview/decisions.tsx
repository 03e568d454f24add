import { splitKey, type View } from '@bindery/schema';
import { Show } from 'solid-js';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { ApprovalCard } from '../../components/approval-card';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';

/** What waits for the user's word here: a repository's file to approve, or a moved project to relink. */
export function Decisions(props: { view: Pick<View, 'project' | 'diagnostics'> }) {
  const moved = () => props.view.diagnostics.find(({ code }) => code === 'project-moved');
  const place = () => (props.view.project.id ? { project: props.view.project.id } : {});
  // A bundle asks with the same code, and is approved on its own page.
  const repositoryAsks = () =>
    props.view.diagnostics.some(
      ({ code, location }) => code === 'approval-needed' && location?.path.endsWith('/.bindery.yaml'),
    );
  const review = createQuery(v1.approval.$get, () => (repositoryAsks() ? place() : undefined));
  const relink = createAction((cwd: string, key: string) =>
    api(v1.projects[':id'].relink.$post, { param: { id: splitKey(key).id }, json: { cwd } }),
  );
  return (
    <>
      <Show when={review.value?.approved === false && review.value}>
        {(asked) => <ApprovalCard asked={asked()} cwd={props.view.project.cwd} />}
      </Show>
      <Show when={moved()?.item}>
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
