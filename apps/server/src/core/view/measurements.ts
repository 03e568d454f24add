import { hashOf, type Running, type Size } from '@bindery/engine';
import type { Measurement, Tool } from '@bindery/schema';
import { allMeasurements, saveMeasurement } from '../../db/measurements';
import type { App } from '../app';

export const toolDefinitionHash = ({ mcp, native }: Tool) => hashOf([mcp, native]);

/** The measurements that still match their tool's definition, by key. */
export function currentToolMeasurements(app: Pick<App, 'db'>, tools: readonly Tool[]): Map<string, Measurement> {
  const current = new Map(tools.map((tool) => [tool.id, toolDefinitionHash(tool)]));
  const rows = tools.length ? allMeasurements(app.db) : [];
  return new Map(
    rows.filter(({ tool, hash }) => current.get(tool) === hash).map(({ tool, body }) => [`tool:${tool}`, body]),
  );
}

/** No tool's id has a colon, so these rows stand apart from those of `measure`. */
const PROBED = 'probed:';

export const loadProbedTokenCounts = (app: Pick<App, 'db'>): Map<string, Size> =>
  new Map(
    allMeasurements(app.db)
      .filter(({ tool }) => tool.startsWith(PROBED))
      .map(({ tool, hash, body }) => [tool.slice(PROBED.length), { ...body, fingerprint: hash }]),
  );

export function saveProbedTokenCounts(
  app: Pick<App, 'db' | 'events' | 'machine'>,
  sized: readonly { running: Running; tokens: number }[],
): void {
  if (!sized.length) return;
  const measuredAt = app.machine.now().toISOString();
  const rows = sized.map(({ running, tokens }) => ({
    tool: PROBED + running.id,
    hash: running.fingerprint(),
    body: { tools: [], tokens, measuredAt },
  }));
  app.events.logging({ type: 'catalog.changed', payload: { count: 0, keys: [] } }, () => {
    for (const row of rows) saveMeasurement(app.db, row);
  });
}
