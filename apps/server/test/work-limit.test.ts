import { expect, onTestFinished, test, vi } from 'vitest';
import { workLimitUntilFirstChange } from '../src/core/routes/long';
import { compileView } from '../src/core/view/compile';
import { MAY_GUESS_PROJECT } from '../src/core/view/place';
import { WorkLimit, WorkLimitReached } from '../src/system/work-limit';
import { snapshot } from './home';
import { createWorld } from './world';

/** Each look at the clock finds it this much later. */
function tickBy(ms) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += ms));
  onTestFinished(() => clock.mockRestore());
}

const viewWithin = (app, workLimit) => compileView({ ...app, workLimit }, { project: 'shop' }, MAY_GUESS_PROJECT).view;

test('a View that was broken off, at whichever look, leaves no secret, and nothing that changes the next one', async () => {
  const world = await createWorld();
  const { app } = world.server;
  const manifest = (text) => `version: 1\ninstructions: [{id: team, text: ${text}}]\n`;
  world.write('projects/shop/.bindery.yaml', manifest('Ask first.'));
  // Only its name shows that this file is secret, and that is noticed after it has been parsed.
  world.write('projects/shop/CLAUDE.md', '@.env');
  world.write('projects/shop/.env', 'NOTE=CANARY_one');
  const expected = viewWithin(app, undefined);
  tickBy(100);
  let brokenOff = 0;
  for (let allowed = 0; ; allowed = Math.ceil(allowed * 1.3) + 1) {
    world.write('projects/shop/.bindery.yaml', manifest('Ask first.'));
    app.cache.save();
    let looks = 0;
    try {
      expect(viewWithin(app, new WorkLimit(() => looks++ >= allowed))).toEqual(expected);
      break;
    } catch (error) {
      if (!(error instanceof WorkLimitReached)) throw error;
    }
    brokenOff++;
    app.cache.save();
    expect(viewWithin(app, undefined)).toEqual(expected);
  }
  expect(JSON.stringify(snapshot(`${world.stateDir}/cache`))).not.toContain('CANARY_one');
  expect(brokenOff).toBeGreaterThan(10);
});

test('a request is not broken off once it has changed something', async () => {
  const { app } = (await createWorld()).server;
  tickBy(100);
  expect(() => viewWithin(app, workLimitUntilFirstChange(app))).toThrow(WorkLimitReached);
  const limit = workLimitUntilFirstChange(app);
  app.events.append({ type: 'vault.changed', payload: { part: 'persona' } });
  expect(viewWithin(app, limit).project.id).toBe('shop');
});
