import { Agent, get } from 'node:http';
import { openDatabase } from '../apps/server/src/db/open';
import { pathInBinderyPackage } from '../apps/server/src/system/package';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export const hosts = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `host-${index}`,
    type: 'server',
    purpose: `Serves shard ${index}`,
    facts: { cpu: 2, memory: '2 GB' },
    tags: [index % 3 ? 'web' : 'deploy'],
    lastVerified: index % 50 ? new Date().toISOString().slice(0, 10) : '2020-01-01',
  }));

/** Copies the store's one launch record until there are `count`. */
export function multiplyLaunches({ stateDir }, count) {
  const { $client: client } = openDatabase(`${stateDir}/bindery.db`, pathInBinderyPackage('drizzle'));
  const columns = client
    .pragma('table_info(launches)')
    .map(({ name }) => name)
    .filter((name) => name !== 'seq' && name !== 'id');
  client.exec(`
    WITH RECURSIVE copies(n) AS (SELECT (SELECT count(*) FROM launches) + 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count})
    INSERT INTO launches (id, ${columns}) SELECT 'copy' || n, ${columns.map((name) => (name === 'digest' ? 'digest || (n % 7)' : name))}
    FROM copies, (SELECT * FROM launches LIMIT 1)`);
  client.close();
}

/** A manifest that binds `count` resources in the story's project. */
export const bound = (count) => ({
  resources: hosts(count).map((host) => ({ ...host, lastVerified: new Date().toISOString().slice(0, 10) })),
  projects: [
    {
      id: 'shop',
      root: '~/projects/shop',
      bindings: Object.fromEntries(hosts(count).map(({ id }, index) => [`role-${index}`, id])),
    },
  ],
});

/** Each action's median, in ms. They take turns, so that noise falls on all alike. */
export async function medians(actions, rounds, warmUp = 3) {
  const times = Object.fromEntries(Object.keys(actions).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++)
    for (const [name, action] of Object.entries(actions)) {
      const start = performance.now();
      const end = (await action(round)) ?? performance.now();
      if (round >= 0) times[name].push(end - start);
    }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

const agent = new Agent({ keepAlive: true });

/** A lighter client than fetch, whose own cost would flatter every ratio. */
export const getter =
  ({ url, token }, path) =>
  () =>
    new Promise((resolve, reject) => {
      const answered = (reply) =>
        reply
          .resume()
          .on('end', () => (reply.statusCode === 200 ? resolve() : reject(new Error(`${path}: ${reply.statusCode}`))));
      get(url + path, { agent, headers: { authorization: `Bearer ${token}` } }, answered).on('error', reject);
    });

export const ratio = (measure, a, b, target = '') => ({
  measure,
  ms: +a.toFixed(2),
  against: +b.toFixed(2),
  ratio: +(a / b).toFixed(2),
  target,
});
