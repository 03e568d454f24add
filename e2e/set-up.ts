import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { withSetUp } from '../apps/server/test/set-up';
import { HEADLESS } from './loading/observe';
import { realWorld, textOf } from './real';

/** Codex names a server's tools only when a script asks for them. */
const LIST_TOOLS = { tool: 'exec', input: 'text(ALL_TOOLS.map(({ name }) => name).join(" "))' };

/** A set-up with the real harnesses. */
export async function realSetUp({ env = {} } = {}) {
  const world = withSetUp(await realWorld({ story: false, env }));

  async function watching(harness, turns, run) {
    const earlier = world.starts().length;
    world.requests.length = 0;
    world.script.splice(0, Infinity, ...(turns ?? (harness === 'codex' ? [LIST_TOOLS] : [])));
    const outcome = await run();
    const starts = world.starts().slice(earlier);
    const [first, text] = [world.requests[0], world.requests.at(-1)].map((request) => (request ? textOf(request) : ''));
    return { ...outcome, first, text, starts, servers: starts.map(({ name }) => name) };
  }
  /** What the model got, and which servers started, without Bindery. */
  const bare = (harness, { folder = '', turns = undefined } = {}) =>
    watching(harness, turns, async () => {
      const cwd = join(world.app, folder);
      const env = { ...world.machine.env, PWD: cwd };
      const [code] = await once(
        spawn(harness, HEADLESS[harness], { cwd, env, stdio: 'ignore', timeout: 100_000 }),
        'exit',
      );
      return { code };
    });
  /** The same through Bindery, with the record and its View. */
  const through = (harness, { folder = '', turns = undefined, profile = 'coder' } = {}) =>
    watching(harness, turns, async () => {
      const record = await world.launch({ profile, harness, cwd: join(world.app, folder) });
      return { record, view: await world.get(`/v1/views/${record.viewId}`) };
    });
  return { ...world, bare, through };
}
