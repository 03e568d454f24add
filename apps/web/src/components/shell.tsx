import { A, useLocation } from '@solidjs/router';
import { For, type JSX, Match, Show, Switch } from 'solid-js';
import { createIds } from '../api/choices';
import { connection, health } from '../api/connection';
import { token } from '../api/token';
import { PermissionWatch } from '../permissions/watch';
import { Badge } from './badge';
import { Select } from './inputs';
import { NoticeBar } from './notice';
import { ReadOnlyNote } from './read-only-note';
import { UnknownProjectNote } from './unknown-project';
import { useLink, useUrlState } from './url';

const PAGES = {
  '/': 'Overview',
  '/explain': 'Explain',
  '/diff': 'Diff',
  '/freshness': 'Freshness',
  '/launches': 'Launches',
  '/usage': 'Usage',
  '/catalog': 'Catalog',
  '/history': 'History',
};

/** Each has one place in the bar, and a row of its own once it is open. */
const GROUPS = {
  Vault: { '/memory': 'Memory', '/persona': 'Persona', '/search': 'Search', '/route': 'Routing', '/tasks': 'Tasks' },
  Reuse: { '/bases': 'Bases', '/bundles': 'Bundles', '/workspaces': 'Workspaces', '/sync': 'Sync' },
};

export function Shell(props: { children?: JSX.Element }) {
  const [search, setSearch] = useUrlState<{ item: string; cursor: string }>();
  const link = useLink();
  const location = useLocation();
  const openGroup = () => Object.entries(GROUPS).find(([, pages]) => location.pathname in pages);
  const projects = createIds(() => 'projects');
  const pickProject = (project: string) => setSearch({ project, item: '', cursor: '' });
  return (
    <>
      <header class="bar">
        <a class="skip" href="#main" target="_self">
          Skip to the page
        </a>
        <span class="brand">
          <img src="/icon.svg" alt="" width="20" height="20" /> Bindery
        </span>
        <nav aria-label="Pages">
          <For each={Object.entries(PAGES)}>
            {([path, name]) => (
              <A href={link(path)} end={path === '/'}>
                {name}
              </A>
            )}
          </For>
          <For each={Object.entries(GROUPS)}>
            {([name, pages]) => (
              <a href={link(Object.keys(pages)[0] ?? '/')} classList={{ active: openGroup()?.[0] === name }}>
                {name}
              </a>
            )}
          </For>
        </nav>
        <Select
          inline
          label="Project"
          value={search.project ?? ''}
          options={[['', 'Automatic'], ...projects()]}
          onChange={pickProject}
        />
        <Badge is={connection() === 'stopped' ? 'error' : connection()}>{connection()}</Badge>
      </header>
      <main id="main" tabindex="-1">
        <div role="status">
          <Switch>
            <Match when={connection() === 'stopped'}>
              <p class="note bad">
                <b>The server has stopped.</b> This is what it last said. Start it with <code>bindery serve</code>, and
                the page reconnects.
              </p>
            </Match>
            <Match when={!token()}>
              <ReadOnlyNote />
            </Match>
          </Switch>
          <UnknownProjectNote projects={projects()} onPick={pickProject} />
          <Show when={health()?.demo}>
            <p class="note warn">
              <b>Demo.</b> This is a throwaway home, and launches go to a local stand-in model, not a real one.
            </p>
          </Show>
        </div>
        <Show when={openGroup()}>
          {(group) => (
            <nav class="subpages" aria-label={group()[0]}>
              <For each={Object.entries(group()[1])}>{([path, name]) => <A href={link(path)}>{name}</A>}</For>
            </nav>
          )}
        </Show>
        {props.children}
      </main>
      <div class="bottom-bars">
        <PermissionWatch />
        <NoticeBar />
      </div>
    </>
  );
}
