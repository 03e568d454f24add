import type { Page, Problem } from '@bindery/schema';
import { createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { createStore, reconcile } from 'solid-js/store';
import { revealProblem } from '../components/reveal';
import { api, type Endpoint, problemOf, type Query, type Reply } from './client';
import { refresh, revision } from './connection';
import { token } from './token';

const POLL_MS = 2000;

export interface Live<Value> {
  readonly value: Value | undefined;
  readonly problem: Problem | undefined;
  /** The question has changed, and `value` is still the answer to an earlier one. Nothing may be done to it. */
  readonly pending: boolean;
}

/**
 * An answer that is asked for again whenever the question or the server's state changes.
 * New answers are merged into the old, so that rows, scroll and focus stay where they are. A member with an `id` keeps
 * its own row. Others are merged by position, so a row of theirs must hold no state.
 * No event tells that a transcript has grown, so an answer that `isUnfinished` is asked for again after a moment.
 */
export function createLive<Question, Value>(
  question: () => Question | undefined,
  ask: (question: Question, signal: AbortSignal) => Promise<Value>,
  isUnfinished?: (value: Value) => boolean,
): Live<Value> {
  const blank = { value: undefined, problem: undefined, pending: false };
  const [state, setState] = createStore<Live<Value>>({ ...blank });
  const asked = createMemo(question, undefined, { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) });
  createEffect(
    on([asked, token], ([current]) => {
      if (current === undefined) return setState(blank);
      setState({ pending: true });
      const controller = new AbortController();
      let timer: number | undefined;
      onCleanup(() => {
        controller.abort();
        clearTimeout(timer);
      });
      // One request at a time: a refresh that cut the last one short could starve a slow answer for ever.
      let busy = false;
      let again = false;
      const load = async () => {
        again = busy;
        if (busy) return;
        busy = true;
        clearTimeout(timer);
        const next = await ask(current, controller.signal).then(
          (value) => ({ ...blank, value }),
          (error: unknown) => ({ ...blank, problem: problemOf(error) }),
        );
        busy = false;
        if (controller.signal.aborted) return;
        // A stopped server leaves the last answer on show.
        if (next.problem?.code !== 'unreachable') setState(reconcile(next, { key: 'id', merge: true }));
        if (again) void load();
        // A tab that is shown again catches up by itself.
        else if (next.value && isUnfinished?.(next.value) && !document.hidden)
          timer = window.setTimeout(() => void load(), POLL_MS);
      };
      createEffect(on(revision, () => void load()));
    }),
  );
  return state;
}

/** One route's live answer. Nothing is asked while `query` gives none. */
export const createQuery = <Route extends Endpoint>(
  route: Route,
  query: () => Query<Route> | undefined = () => ({}) as Query<Route>,
  isUnfinished?: (reply: Reply<Route>) => boolean,
): Live<Reply<Route>> =>
  createLive(query, (asked, signal) => api(route, { query: asked, signal } as never), isUnfinished);

/** Every member of a paged list, for a page that would mislead with only some. */
export async function readAllPages<Member>(
  read: (page: { limit: number; cursor?: string }) => Promise<Page<Member>>,
): Promise<Member[]> {
  const members: Member[] = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page: Page<Member> = await read({ limit: 1000, cursor });
    members.push(...page.items);
    cursor = page.next;
  }
  return members;
}

/** Something that the user sets off, with its progress and its problem. */
export function createAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>) {
  const [busy, setBusy] = createSignal(false);
  const [problem, setProblem] = createSignal<Problem>();
  async function perform(...args: Args): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    await act(...args).catch((error: unknown) => setProblem(problemOf(error)));
    setBusy(false);
    // A refusal often means that the page was behind.
    refresh();
    if (problem()) revealProblem();
  }
  return {
    busy,
    problem,
    forgetProblem: () => setProblem(undefined),
    run: (...args: Args) => void (busy() || perform(...args)),
  };
}

/** A refusal is about one request, and is no longer true of the form once that asks for something else. */
export function createProblemReset(action: { forgetProblem: () => void }, request: () => unknown): void {
  const asked = createMemo(() => JSON.stringify(request()));
  createEffect(on(asked, action.forgetProblem));
}
