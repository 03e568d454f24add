import { splitKey, type View } from '@bindery/schema';
import { For, Show } from 'solid-js';
import { api } from '../../api/client';
import { createAction, createLive } from '../../api/live';
import { Card, ProblemNote } from '../../components/basics';
import { shortPath } from '../../components/format';
import { WriteButton } from '../../components/inputs';

/** What waits for the user's word here: a repository's file to approve, or a moved project to relink. */
export function Decisions(props: { view: Pick<View, 'project' | 'diagnostics'> }) {
  const raised = (wanted: string) => props.view.diagnostics.find(({ code }) => code === wanted);
  const place = () => (props.view.project.id ? { project: props.view.project.id } : {});
  const review = createLive(
    () => raised('approval-needed') && place(),
    (query, signal) => api('GET /v1/approval', { query, signal }),
  );
  const allow = createAction((cwd: string, hash: string) => api('POST /v1/approval', { body: { cwd, hash } }));
  const relink = createAction((cwd: string, key: string) =>
    api('POST /v1/projects/:id/relink', { params: { id: splitKey(key).id }, body: { cwd } }),
  );
  return (
    <>
      <Show when={review.value}>
        {(asked) => (
          <Card
            title={`${shortPath(asked().path)} asks for your approval`}
            aside={
              <WriteButton class="primary" onClick={() => allow.run(props.view.project.cwd, asked().hash)}>
                Allow all of this
              </WriteButton>
            }
          >
            <For each={asked().fields}>
              {(asks) => (
                <div>
                  <b>{asks.field}</b> <span class="muted">{`${asks.why} (line ${asks.line})`}</span>
                  <pre class="sample">{asks.value}</pre>
                </div>
              )}
            </For>
          </Card>
        )}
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
      <ProblemNote problem={allow.problem() ?? relink.problem()} />
    </>
  );
}
