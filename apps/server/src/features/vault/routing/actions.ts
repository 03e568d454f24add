import {
  type App,
  type TableCell,
  stdoutPaint,
  printResult,
  formatTableOrEmptyMessage,
  viewRequestFromOptions,
  type ProfileAndProjectOptions,
} from '../../../core';
import { matchPromptToItems } from './route';

export const routePromptCommand = async (app: App, words: string[], options: ProfileAndProjectOptions): Promise<void> =>
  printResult(
    options,
    { items: await matchPromptToItems(app, viewRequestFromOptions(app, options), words.join(' ')), next: null },
    ({ items }) => {
      const rows = items.map(({ kind, id, why }): TableCell[] => [[kind, stdoutPaint.dim], id, why]);
      return formatTableOrEmptyMessage(rows, 'Nothing in particular applies to that.');
    },
  );
