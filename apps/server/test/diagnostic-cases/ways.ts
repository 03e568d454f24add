// A case gives the diagnostics of a sound set-up, and of the same set-up with one fault.
import { ask } from '../../../../packages/engine/test/ask';
import { createWorld } from '../world';

const asText = (content) => (typeof content === 'string' ? content : JSON.stringify(content));

function explainInMemory({ files = {}, ...rest }) {
  const texts = Object.entries(files).map(([path, content]) => [path, asText(content)]);
  return ask({ ...rest, files: Object.fromEntries(texts) }).diagnostics;
}

/** Both are arguments of `ask`. The fault's files are added to the set-up's, and its other fields replace them. */
export const inMemory =
  (fault, setUp = {}) =>
  () => ({
    sound: explainInMemory(setUp),
    faulty: explainInMemory({ ...setUp, ...fault, files: { ...setUp.files, ...fault.files } }),
  });

/** For what only the server finds. `setUp` returns explain's query, and `fault` may return another as `{ query }`. */
export const onServer =
  (fault, setUp = () => '') =>
  async () => {
    const world = await createWorld();
    const query = await setUp(world);
    const sound = (await world.explain(query)).diagnostics;
    const changed = await fault(world);
    return { sound, faulty: (await world.explain(changed?.query ?? query)).diagnostics };
  };
