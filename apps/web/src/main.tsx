import { Route, Router } from '@solidjs/router';
import { render } from 'solid-js/web';
import { redeemLink } from './api/token';
import { ExplainPage } from './pages/explain/explain-page';
import './styles.css';

await redeemLink();
render(
  () => (
    <Router>
      <Route path="*" component={ExplainPage} />
    </Router>
  ),
  document.body,
);
