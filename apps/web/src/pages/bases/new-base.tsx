import { createHarnesses, createIds } from '../../api/choices';
import { api, type Body, type Query, v1 } from '../../api/client';
import { createAction, createProblemReset } from '../../api/live';
import { announce } from '../../api/notice';
import { createDraft } from '../../components/draft';
import { Form, Select, TextInput } from '../../components/inputs';
import { Card } from '../../components/layout';
import { ProblemNote } from '../../components/loaded';
import { useUrlState } from '../../components/url';
import { WriteButton } from '../../components/write-button';
import { describeOwner } from './base-actions';

export function NewBase() {
  const [search, setSearch] = useUrlState<{ from: string; profile: string; harness: string }>();
  const profiles = createIds(() => 'profiles');
  const harnesses = createHarnesses(({ forks }) => forks);
  const viewer = () => ({ profile: search.profile, harness: search.harness, project: search.project });
  const { draft, change, clear } = createDraft('base', { alias: '' });
  const add = createAction(async (json: Body<typeof v1.bases.$post>) => {
    const base = await api(v1.bases.$post, { json });
    clear();
    setSearch({ from: '' }, true);
    announce(`Added the base ${base.alias} of ${describeOwner(base)}.`);
  });
  const build = createAction(async (query: Query<(typeof v1.bases)[':alias']['refresh']['$post']>) => {
    const base = await api(v1.bases[':alias'].refresh.$post, { param: { alias: 'default' }, query });
    announce(`Warmed up the base default of ${describeOwner(base)}.`);
  });
  createProblemReset(build, viewer);
  createProblemReset(add, () => [viewer(), search.from, draft()]);
  return (
    <Card title="New base">
      <Form label="Build a default base" class="row" onSubmit={() => build.run(viewer())}>
        <Select
          label="Profile"
          value={search.profile ?? 'coder'}
          options={profiles()}
          onChange={(profile) => setSearch({ profile }, true)}
        />
        <Select
          label="Harness"
          value={search.harness ?? ''}
          options={[['', "The Profile's"], ...harnesses()]}
          onChange={(harness) => setSearch({ harness }, true)}
        />
        <WriteButton busy={build.busy()}>Build its default base</WriteButton>
        <span class="muted">This calls the model.</span>
      </Form>
      <ProblemNote problem={build.problem()} />
      <h3>Or keep a session as a base</h3>
      <p class="muted">A launch brings its own Profile and harness. A harness's own session gets those above.</p>
      <Form
        label="Add a base"
        class="row"
        onSubmit={() => add.run({ ...viewer(), from: search.from ?? '', alias: draft().alias })}
      >
        <TextInput
          required
          label="Launch or session id"
          value={search.from ?? ''}
          onChange={(from) => setSearch({ from }, true)}
        />
        <TextInput required label="Alias" value={draft().alias} onChange={(alias) => change({ alias })} />
        <WriteButton busy={add.busy()}>Add</WriteButton>
      </Form>
      <ProblemNote problem={add.problem()} />
    </Card>
  );
}
