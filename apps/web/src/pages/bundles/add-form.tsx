import { createSignal, Show } from 'solid-js';
import { api, type Body, v1 } from '../../api/client';
import { createAction, createLive, createProblemReset } from '../../api/live';
import { createDraft } from '../../components/draft';
import { shortPath } from '../../components/format';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { announce } from '../../api/notice';
import { WriteButton } from '../../components/write-button';
import { BundleContents } from './bundle-card';

type Check = Body<typeof v1.bundles.check.$post>;

export function AddForm() {
  const { draft, change, clear } = createDraft('bundle', { path: '' });
  const [mode, setMode] = createSignal<Check['mode']>();
  const [checking, setChecking] = createSignal(false);
  const checked = createLive(
    () => (checking() ? { path: draft().path, mode: mode() } : undefined),
    (json, signal) => api(v1.bundles.check.$post, { json, signal }),
  );
  const add = createAction(async (path: string) => {
    setChecking(false);
    const { id, seeded } = await api(v1.bundles.$post, { json: { path } });
    announce(`${id} is now a Profile.${seeded ? ' Its USER.md is now a note in your memory.' : ''}`);
    clear();
  });
  createProblemReset(add, draft);
  return (
    <Card title="Add a bundle">
      <Form label="Add a bundle" class="row" onSubmit={() => add.run(draft().path)}>
        <TextInput
          required
          label="Its folder"
          placeholder="~/agents/triage"
          value={draft().path}
          onChange={(path) => {
            setChecking(false);
            change({ path });
          }}
        />
        <WriteButton busy={add.busy()}>Add</WriteButton>
        <WriteButton disabled={!draft().path.trim()} onClick={() => setChecking(true)}>
          Only check it
        </WriteButton>
      </Form>
      <ProblemNote problem={checking() ? checked.problem : add.problem()} />
      <Show when={checked.value}>
        {(bundle) => (
          <>
            <div class="row spread">
              <b role="status">
                {bundle().id ?? shortPath(bundle().path)} is {bundle().valid ? '' : 'not '}a valid {bundle().mode}{' '}
                bundle{bundle().conflict ? ', and cannot be added here' : ''}.
              </b>
              <Select
                inline
                label="Check for the mode"
                value={mode() ?? ''}
                options={[['', 'Its own'], 'local', 'lan', 'hosted']}
                onChange={(picked) => setMode((picked || undefined) as Check['mode'])}
              />
            </div>
            <Show when={bundle().conflict}>
              {(conflict) => (
                <p class="note warn">
                  <b>{conflict().message}</b> {conflict().fix}
                </p>
              )}
            </Show>
            <BundleContents bundle={bundle()} />
          </>
        )}
      </Show>
    </Card>
  );
}
