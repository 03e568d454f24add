import { createSignal } from 'solid-js';

export interface Notice {
  readonly text: string;
  readonly undo?: () => Promise<unknown>;
  /** Its id in the catalog's history, where it may be undone from elsewhere. */
  readonly change?: string;
}

const [notice, setNotice] = createSignal<Notice>();
export { notice };

/** Says what was just done, with the way to take it back. It outlives the page, until the next one or until dismissed. */
export const announce = (text: string, undo?: Notice['undo'], change?: string): void =>
  void setNotice({ text, undo, change });

export const dismiss = (): void => void setNotice(undefined);
