import { expect, test } from 'vitest';
import { expectNothingGranted, expectNoWorse, importSetUp, randomSetUp, REAL_HARNESSES } from './random-set-up';
import { withSetUp } from './set-up';
import { createWorld } from './world';

const { SET_UPS = '20', FIRST_SEED = '1' } = process.env;

function predicted({ native, items, plan }, { bare }) {
  const added = bare
    ? []
    : items.filter(({ inclusion, target }) => inclusion !== 'omitted' && !target.startsWith('already'));
  const skills = added.filter(({ kind, text, nativeName }) => kind === 'skill' && text && nativeName);
  const servers = added.filter(({ kind }) => kind === 'tool');
  // A server that arrives without a filter offers every tool.
  const unfiltered = servers.filter(({ fields }) => !fields.includeTools && !fields.excludeTools);
  return {
    text: [
      ...native.map(({ content }) => content),
      ...(bare ? [] : [plan.text]),
      ...skills.map(({ text }) => `- ${text}`),
      ...unfiltered.map(({ nativeName }) => `${nativeName}_drop`),
    ].join('\n'),
    servers: [
      ...native.filter(({ kind, status }) => kind === 'mcp' && status === 'loaded').map(({ name }) => name),
      ...servers.map(({ nativeName }) => nativeName.replace(/-.*/, '')),
    ],
  };
}

test.each(Array.from({ length: Number(SET_UPS) }, (_, index) => Number(FIRST_SEED) + index))(
  'by explain, no harness is worse off after importing random set-up %i',
  async (seed) => {
    const world = withSetUp(await createWorld({ story: false }));
    const setUp = randomSetUp(seed);
    await importSetUp(world, setUp);
    for (const harness of REAL_HARNESSES) {
      const view = await world.viewOn(harness, setUp.folder);
      expect(
        view.diagnostics.filter(({ severity, code }) => severity === 'error' && code !== 'harness-missing'),
      ).toEqual([]);
      expectNoWorse(setUp, predicted(view, { bare: true }), predicted(view, { bare: false }));
      expectNothingGranted(view);
    }
    const { offers } = await world.take();
    expect(offers.filter(({ picked }) => picked)).toEqual([]);
  },
);
