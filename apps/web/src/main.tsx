import { Route, Router } from '@solidjs/router';
import { render } from 'solid-js/web';
import { stayConnected } from './api/connection';
import { redeemLink } from './api/token';
import { keepFocus } from './components/focus';
import { Verdict } from './components/layout';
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
import { MemoryPage } from './pages/memory/memory-page';
import { OverviewPage } from './pages/overview/overview-page';
import { PersonaPage } from './pages/persona/persona-page';
import { RoutePage } from './pages/route/route-page';
import { SearchPage } from './pages/search/search-page';
import { SyncPage } from './pages/sync/sync-page';
import { TasksPage } from './pages/tasks/tasks-page';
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

await redeemLink();
addEventListener('hashchange', () => void redeemLink());
document.addEventListener('visibilitychange', () => void stayConnected());
await stayConnected();
keepFocus();

// One bundle, so that every page still opens while the server is stopped.
render(
  () => (
    <Router root={Shell}>
      <Route path="/" component={OverviewPage} />
      <Route path="/explain" component={ExplainPage} />
      <Route path="/diff" component={DiffPage} />
      <Route path="/freshness" component={FreshnessPage} />
      <Route path="/launches" component={LaunchesPage} />
      <Route path="/launches/:id" component={LaunchPage} />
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
