import { createSignal } from 'solid-js';

export interface Notice {
  readonly text: string;
  readonly undo?: () => Promise<unknown>;
}

const [notice, setNotice] = createSignal<Notice>();
export { notice };

/** Says what was just done, with the way to take it back. It outlives the page, until the next one or until dismissed. */
export const announce = (text: string, undo?: Notice['undo']): void => void setNotice({ text, undo });

export const dismiss = (): void => void setNotice(undefined);
