import type { Problem } from '@bindery/schema';
import { createSignal } from 'solid-js';

// Storage is per origin, port included. A cookie would be sent to every other port too.
const KEY = 'bindery-token';

const [token, setToken] = createSignal(localStorage.getItem(KEY));
/** Why the link that opened this page did not unlock it. */
const [linkProblem, setLinkProblem] = createSignal<Problem>();
export { linkProblem, token };

addEventListener('storage', () => setToken(localStorage.getItem(KEY)));

export function forgetToken(): void {
  localStorage.removeItem(KEY);
  setToken(null);
}

/** Trades the code in the link's fragment, if there is one, for the token. */
export async function redeemLink(): Promise<void> {
  const code = new URLSearchParams(location.hash.slice(1)).get('code');
  if (!code) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  const response = await fetch('/v1/auth/token', {
    method: 'POST',
    headers: { authorization: `Bearer ${code}` },
  }).catch(() => undefined);
  setLinkProblem(response?.ok === false ? ((await response.json()) as Problem) : undefined);
  if (!response?.ok) return;
  const granted = (await response.json()) as { token: string };
  localStorage.setItem(KEY, granted.token);
  setToken(granted.token);
}
