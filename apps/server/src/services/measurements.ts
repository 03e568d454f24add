import { hashOf } from '@bindery/engine';
import type { Measurement, Tool } from '@bindery/schema';
import { measurementsOf } from '../db/measurements';
import type { App } from './app';

export const definitionHash = ({ mcp, native }: Tool) => hashOf([mcp, native]);

/** The measurements that still match their tool's definition, by key. */
export function measuredTools(app: App, tools: readonly Tool[]): Map<string, Measurement> {
  const current = new Map(tools.map((tool) => [tool.id, definitionHash(tool)]));
  const rows = tools.length ? measurementsOf(app.db) : [];
  return new Map(
    rows.filter(({ tool, hash }) => current.get(tool) === hash).map(({ tool, body }) => [`tool:${tool}`, body]),
  );
}
