import { type Approval, plural, splitKey } from '@bindery/schema';
import { Show } from 'solid-js';
import { writeCatalog } from '../../api/catalog-write';
import { api, v1 } from '../../api/client';
import { createAction, createQuery } from '../../api/live';
import { announce } from '../../api/notice';
import { ApprovalCard } from '../../components/approval-card';
import { shortPath } from '../../components/format';
import { ProblemNote } from '../../components/loaded';
import { WriteButton } from '../../components/write-button';
import type { Readiness } from './readiness';

/** What waits for the user's word here: a repository's file to approve, or a moved project to relink. */
export function Decisions(props: { readiness: Readiness }) {
  const moved = () => props.readiness.problems.find(({ code }) => code === 'project-moved');
  const cwd = () => props.readiness.project.cwd;
  const review = createQuery(v1.approval.$get, () =>
    props.readiness.hasProjectFile ? { project: props.readiness.project.id ?? undefined } : undefined,
  );
  const relink = createAction((folder: string, key: string) =>
    writeCatalog(
      v1.projects[':id'].relink.$post,
      { param: { id: splitKey(key).id }, json: { cwd: folder } },
      ({ id, root }) => `${id} is now at ${root}.`,
    ),
  );
  const withdraw = createAction(async (folder: string, { path, hash }: Approval) => {
    await api(v1.approval.$delete, { query: { cwd: folder } });
    announce(`Withdrew the approval of ${shortPath(path)}.`, () =>
      api(v1.approval.$post, { json: { cwd: folder, hash } }),
    );
  });
  return (
    <>
      <Show when={review.value?.fields[0] && review.value}>
        {(asked) => (
          <Show when={asked().approved} fallback={<ApprovalCard asked={asked()} cwd={cwd()} />}>
            <p class="row muted">
              You approved {plural(asked().fields.length, 'field')} of {shortPath(asked().path)}.
              <WriteButton class="small" onClick={() => withdraw.run(cwd(), asked())}>
                Withdraw the approval
              </WriteButton>
            </p>
          </Show>
        )}
      </Show>
      <Show when={moved()?.item}>
        {(key) => (
          <div>
            <WriteButton class="primary" onClick={() => relink.run(cwd(), key())}>
              Relink {splitKey(key()).id} to this folder
            </WriteButton>
          </div>
        )}
      </Show>
      <ProblemNote problem={relink.problem() ?? withdraw.problem()} />
    </>
  );
}
