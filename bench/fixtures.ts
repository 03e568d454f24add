import { openDatabase } from '../apps/server/src/db/open';
import { shipped } from '../apps/server/src/system/package';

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
  const { $client: client } = openDatabase(`${stateDir}/bindery.db`, shipped('drizzle'));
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
