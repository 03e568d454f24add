import type { Item, View } from '@bindery/schema';
import { useSearchParams } from '@solidjs/router';
import { createResource, For, Show } from 'solid-js';
import { api, problemOf } from '../../api/client';

function ItemRow(props: { item: Item }) {
  return (
    <tr classList={{ omitted: props.item.inclusion === 'omitted' }}>
      <th scope="row">{props.item.key}</th>
      <td>{props.item.inclusion}</td>
      <td>
        {props.item.reason.message}
        <Show when={props.item.enforced === false}> (not enforced)</Show>
      </td>
      <td>
        <For each={props.item.provenance}>
          {(step) => (
            <div classList={{ overridden: step.overridden }}>
              {step.layer}: {step.action} {step.value} by {step.source}
            </div>
          )}
        </For>
      </td>
      <td>{props.item.target}</td>
      <td>{props.item.tokens}</td>
    </tr>
  );
}

function Explanation(props: { view: View }) {
  const included = () => props.view.items.filter(({ inclusion }) => inclusion !== 'omitted').length;
  return (
    <>
      <h1>
        {props.view.profile.id} on {props.view.harness.name} gets {included()} items in{' '}
        {props.view.project.id ?? props.view.project.cwd}, about {props.view.budget.total} tokens.
      </h1>
      <For each={props.view.diagnostics}>
        {({ severity, message, fix }) => (
          <p class="notice">
            <b>{severity}</b> {message} {fix}
          </p>
        )}
      </For>
      <table>
        <thead>
          <tr>
            <For each={['Item', 'Inclusion', 'Why', 'Provenance', 'Target', 'Tokens']}>
              {(name) => <th scope="col">{name}</th>}
            </For>
          </tr>
        </thead>
        <tbody>
          <For each={props.view.items}>{(item) => <ItemRow item={item} />}</For>
        </tbody>
      </table>
      <Show
        when={props.view.plan.text}
        fallback={<p>{props.view.withheld && `${props.view.withheld} Run "bindery open".`}</p>}
      >
        <h2>What the model reads</h2>
        <pre>{props.view.plan.text}</pre>
      </Show>
    </>
  );
}

export function ExplainPage() {
  const [search, setSearch] = useSearchParams<{ profile: string; project: string }>();
  const [health] = createResource(() => api('GET /v1/health').catch(() => undefined));
  const [profiles] = createResource(() => api('GET /v1/profiles').catch(() => undefined));
  const [view] = createResource(
    () => ({ profile: search.profile, project: search.project }),
    (query) => api('GET /v1/explain', { query }),
  );
  return (
    <main>
      <Show when={health()?.demo}>
        <p class="notice">Demo: launches go to a local stand-in model.</p>
      </Show>
      <label>
        Profile{' '}
        <select onChange={(event) => setSearch({ profile: event.currentTarget.value })}>
          <For each={profiles()?.items}>
            {({ id }) => <option selected={id === (search.profile ?? 'coder')}>{id}</option>}
          </For>
        </select>
      </label>
      <Show
        when={!view.error}
        fallback={<p role="alert">{`${problemOf(view.error).detail} ${problemOf(view.error).fix}`}</p>}
      >
        <Show when={view()}>{(loaded) => <Explanation view={loaded()} />}</Show>
      </Show>
    </main>
  );
}
