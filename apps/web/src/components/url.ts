import { useSearchParams } from '@solidjs/router';

type Params = Record<string, string | undefined>;

/** The page's state, which lives in its URL. Changing it keeps the scroll position. */
export function useUrlState<State extends Params>() {
  const [search, setSearch] = useSearchParams<Record<keyof State | 'project', string>>();
  const set = (changes: Partial<State & { project: string }>, replace = false) =>
    setSearch(changes, { scroll: false, replace });
  return [search as Partial<State & { project: string }>, set] as const;
}

/** Makes links that stay in the chosen project. */
export function useLink(): (path: string, params?: Params) => string {
  const [search] = useUrlState();
  return (path, params) => {
    const given = Object.entries({ project: search.project, ...params }).filter((pair): pair is [string, string] =>
      Boolean(pair[1]),
    );
    return given.length ? `${path}?${new URLSearchParams(given)}` : path;
  };
}
