import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import cases from './fixtures/loading-cases.json';
import { canariesIn, layOut, predict } from './layout';

// Each case holds what the real harness sent. The end-to-end suite replays them against the real programs.
test.each(cases)('$harness: $name', (layout) => {
  const root = layOut(layout);
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { view, found } = predict(root, layout);
  const inDotenv = canariesIn(layout.files['repo/.env'] ?? '');

  expect(canariesIn(found.map(({ sent }) => sent).join('\n'))).toEqual(layout.onWire);
  expect(canariesIn(view.native.map(({ content }) => content).join('\n'))).toEqual(
    layout.onWire.filter((canary) => !inDotenv.includes(canary)),
  );
});
