import { describeStep, type List, listOfKind, plural, sourceName, type View } from '@bindery/schema';
import { A } from '@solidjs/router';
import { For, Show } from 'solid-js';
import { Badge } from '../components/badge';
import { Code } from '../components/code';
import { Diagnostics } from '../components/findings';
import { shortPath } from '../components/format';
import { Locked } from '../components/locked';
import { useLink } from '../components/url';
import type { Row } from './rows';

/** The catalog entry in which a row is declared. A binding, fact or variable is its project's. */
function entryOf({ item, kind, name }: Row, { project }: View): { list: List; id: string } | undefined {
  if (!item || item.offered || kind === 'note') return undefined;
  const list = listOfKind(kind);
  if (list) return { list, id: name };
  return project.id ? { list: 'projects', id: project.id } : undefined;
}

/** Everything about one row: each decision with the winner first, and then the text that results. */
export function Cascade(props: { row: Row; view: View; onClose: () => void }) {
  const link = useLink();
  const text = () => props.row.item?.text ?? props.row.file?.content ?? props.row.file?.summary;
  const path = () => props.row.item?.path ?? props.row.file?.path;
  const uncounted = () => {
    const source = props.row.file ? sourceName(props.row.file) : props.row.id;
    return props.view.budget.uncounted?.find((one) => one.source === source)?.why;
  };
  const size = () => {
    const { tokens, file } = props.row;
    if (file?.measuredAt) return `About ${plural(tokens, 'token')}, measured on ${file.measuredAt.slice(0, 10)}`;
    return tokens ? `About ${plural(tokens, 'token')}` : uncounted() && `Not counted: ${uncounted()}`;
  };
  const diagnostics = () =>
    props.view.diagnostics.filter(({ item, location }) =>
      props.row.file ? location?.path === path() : item === props.row.id,
    );
  return (
    <aside class="card cascade" aria-label="Cascade">
      <header>
        <h2>
          <small>{props.row.kind}</small> {props.row.name}
        </h2>
        <button class="small" onClick={() => props.onClose()}>
          Close
        </button>
      </header>
      <p>
        <Badge is={props.row.state} /> {props.row.reason}
      </p>
      <Diagnostics each={diagnostics()} />
      <ol class="steps">
        <Show when={props.row.target}>
          <li>
            <small>target</small>
            <span>
              <code>{props.row.target}</code> {props.row.item?.nativeName && `as ${props.row.item.nativeName}`}
            </span>
          </li>
        </Show>
        <For each={props.row.item?.provenance.toReversed()}>
          {(step) => (
            <li>
              <small>{step.layer}</small>
              <span>
                <Show when={step.overridden} fallback={describeStep(step)}>
                  <del>{describeStep(step)}</del> (overridden)
                </Show>
                <code class="muted source">{step.source}</code>
              </span>
            </li>
          )}
        </For>
        <Show when={props.row.file?.kind !== 'plugin' && props.row.file?.plugin}>
          {(plugin) => (
            <li>
              <small>plugin</small>
              <span>{plugin()}</span>
            </li>
          )}
        </Show>
        <Show when={path()}>
          {(file) => (
            <li>
              <small>path</small>
              <code>{shortPath(file())}</code>
            </li>
          )}
        </Show>
      </ol>
      <Show when={props.row.item?.enforced === false}>
        <p class="muted">Not enforced: the model reads this, and only the harness's permissions can forbid anything.</p>
      </Show>
      <Show
        when={text()}
        fallback={
          props.view.withheld &&
          props.row.tokens > 0 && <Locked what={props.row.item?.kind === 'note' ? 'A note' : 'Text from a file'} />
        }
      >
        {(sent) => <Code label="the projected text" text={sent()} />}
      </Show>
      <footer class="row spread">
        <span class="muted">{size()}</span>
        <Show when={entryOf(props.row, props.view)}>
          {(entry) => <A href={link('/catalog', entry())}>Open in the catalog</A>}
        </Show>
      </footer>
    </aside>
  );
}
