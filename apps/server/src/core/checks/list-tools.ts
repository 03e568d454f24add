import { type Env, type ServerDefinition, withValues } from '@bindery/engine';
import { errorMessage } from '../../system/user-error';
import type { App } from '../app';

const SHORTEST_SECRET = 8;
const MAX_CAUSE = 300;

/** Starts or contacts a server, and asks for its tools. If that fails, gives the cause without the server's secrets. */
export async function listMcpServerTools(
  scanner: App['scanner'],
  definition: ServerDefinition,
  { env, cwd, signal }: { env: Env; cwd: string; signal?: AbortSignal },
) {
  const server = withValues(definition, env);
  const { mcpFailureKindOf, fetchMcpToolList } = await import('../../system/mcp-client');
  let errorOutput = '';
  try {
    const keep = (text: string) => (errorOutput = (errorOutput + text).slice(-8192));
    return await fetchMcpToolList({ ...server, cwd: server.cwd ?? cwd }, signal, keep);
  } catch (error) {
    const ownNames = definition.transport === 'stdio' ? Object.keys(definition.env) : [];
    const values = [...ownNames.flatMap((name) => server.env?.[name] ?? []), ...Object.values(server.headers ?? {})];
    const clean = (text: string) =>
      scanner.redact(
        text,
        values.filter((value) => value.length >= SHORTEST_SECRET),
      );
    const lines = clean(errorOutput).trim().split('\n');
    // A stack trace follows the line that says what went wrong.
    const said = lines.findLast((line) => /^\s*\w*Error\b/.test(line)) ?? lines.at(-1);
    const cause = clean(errorMessage(error)) + (said ? `. It said: ${said.trim()}` : '');
    return { kind: mcpFailureKindOf(error), cause: cause.slice(0, MAX_CAUSE) };
  }
}
