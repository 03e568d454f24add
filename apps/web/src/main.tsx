import { Route, Router } from '@solidjs/router';
import { render } from 'solid-js/web';
import { stayConnected } from './api/connection';
import { redeemLink } from './api/token';
import { keepFocus } from './components/focus';
import { Verdict } from './components/layout';
import { loadedLater } from './components/loaded-later';
import { behindToken } from './components/locked';
import { Shell } from './components/shell';
import { BasesPage } from './pages/bases/bases-page';
import { BundlesPage } from './pages/bundles/bundles-page';
import { CatalogPage } from './pages/catalog/catalog-page';
import { DiffPage } from './pages/diff/diff-page';
import { ExplainPage } from './pages/explain/explain-page';
import { FreshnessPage } from './pages/freshness/freshness-page';
import { HistoryPage } from './pages/history/history-page';
import { LaunchPage } from './pages/launches/launch-page';
import { LaunchesPage } from './pages/launches/launches-page';
import { OverviewPage } from './pages/overview/overview-page';
import { SyncPage } from './pages/sync/sync-page';
import { WorkspacesPage } from './pages/workspaces/workspaces-page';
import './styles/base.css';
import './styles/shell.css';
import './styles/controls.css';
import './styles/layers.css';
import './styles/view.css';
import './styles/graph.css';
import './styles/request.css';
import './styles/diff.css';
import './styles/pages.css';
import './styles/history.css';
import './styles/vault.css';
import './styles/usage.css';
import './styles/permissions.css';

// The pages that need the token, and so the server, bring their own scripts.
const MemoryPage = loadedLater(async () => (await import('./pages/memory/memory-page')).MemoryPage);
const PersonaPage = loadedLater(async () => (await import('./pages/persona/persona-page')).PersonaPage);
const RoutePage = loadedLater(async () => (await import('./pages/route/route-page')).RoutePage);
const SearchPage = loadedLater(async () => (await import('./pages/search/search-page')).SearchPage);
const TasksPage = loadedLater(async () => (await import('./pages/tasks/tasks-page')).TasksPage);
const UsagePage = loadedLater(async () => (await import('./pages/usage/usage-page')).UsagePage);

await redeemLink();
addEventListener('hashchange', () => void redeemLink());
document.addEventListener('visibilitychange', () => void stayConnected());
await stayConnected();
keepFocus();

// The other pages are in one bundle, so that they still open while the server is stopped.
render(
  () => (
    <Router root={Shell}>
      <Route path="/" component={OverviewPage} />
      <Route path="/explain" component={ExplainPage} />
      <Route path="/diff" component={DiffPage} />
      <Route path="/freshness" component={FreshnessPage} />
      <Route path="/launches" component={LaunchesPage} />
      <Route path="/launches/:id" component={LaunchPage} />
      <Route path="/usage" component={behindToken('Usage', UsagePage)} />
      <Route path="/catalog" component={CatalogPage} />
      <Route path="/history" component={HistoryPage} />
      <Route path="/bases" component={BasesPage} />
      <Route path="/bundles" component={BundlesPage} />
      <Route path="/workspaces" component={WorkspacesPage} />
      <Route path="/memory" component={behindToken('Memory', MemoryPage)} />
      <Route path="/persona" component={behindToken('Persona', PersonaPage)} />
      <Route path="/search" component={behindToken('Search', SearchPage)} />
      <Route path="/route" component={behindToken('Routing', RoutePage)} />
      <Route path="/tasks" component={behindToken('Tasks', TasksPage)} />
      <Route path="/sync" component={SyncPage} />
      <Route path="*" component={() => <Verdict title="Not found">There is no such page.</Verdict>} />
    </Router>
  ),
  document.body,
);
