// Some of Claude Code's choices depend on timing, so a tree may have more than one right request.
import { renameSync } from 'node:fs';
import { canariesIn } from '../../../apps/server/test/layout';

const mentions = (message, path) => path.endsWith('.md') && message.includes(path.replace(/.*\/home\//, '~/'));

/** The groups of files that `plugin-ambiguous` warnings name. */
const rivalsIn = ({ found, view }) =>
  view.diagnostics
    .filter(({ code }) => code === 'plugin-ambiguous')
    .map(({ message }) => [...new Set(found.map(({ path }) => path))].filter((path) => mentions(message, path)));

/** Explain's prediction, and then one for each way in which the races that it warns of can end. */
export function predictions(predict) {
  const first = predict();
  const outcomes = rivalsIn(first).reduce(
    (sofar, group) => sofar.flatMap((losers) => group.map((won) => [...losers, ...group.filter((one) => one !== won)])),
    [[]],
  );
  const without = (losers) => {
    for (const path of losers) renameSync(path, `${path}.lost`);
    const prediction = predict();
    for (const path of losers) renameSync(`${path}.lost`, path);
    return prediction;
  };
  return [first, ...outcomes.filter(({ length }) => length).map((losers) => without(new Set(losers)))];
}

export const fits = ({ found }, request) =>
  String(canariesIn(found.map(({ sent }) => sent).join('\n'))) === String(canariesIn(request));

/** SessionStart hooks share one label, in any order. This gives each its own, as explain counts them. */
export const withEachHookLabelled = (request) =>
  request.replace(/(SessionStart hook additional context: )(HOOK_\d+X(?:\nHOOK_\d+X)+)/, (_, label, marks) =>
    marks.replace(/^/gm, label),
  );
