import { createSignal } from 'solid-js';

/** Form state that survives leaving the page, a reload and a server restart, for as long as the tab lives. */
export function createDraft<Draft extends object>(name: string, blank: Draft) {
  const key = `bindery-draft ${name}`;
  const [draft, setDraft] = createSignal<Draft>({
    ...blank,
    ...(JSON.parse(sessionStorage.getItem(key) ?? '{}') as Partial<Draft>),
  });
  return {
    draft,
    change: (changes: Partial<Draft>) =>
      sessionStorage.setItem(key, JSON.stringify(setDraft((before) => ({ ...before, ...changes })))),
    clear: () => {
      sessionStorage.removeItem(key);
      setDraft(() => blank);
    },
  };
}
