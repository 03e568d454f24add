import { McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { type App, enclosingLaunch, refreshSources, withApp } from '../../core';
import { VERSION } from '../../system/package';
import { UserError } from '../../system/user-error';
import { listResources, readResource } from './tools/catalog';
import type { AgentSession, AgentTool } from './tools/tool';

function createServer(app: App, session: AgentSession, tools: readonly AgentTool[]): McpServer {
  const server = new McpServer({ name: 'bindery', version: VERSION });
  const afresh = <Result>(answer: () => Promise<Result>) => refreshSources(app).then(answer);
  const reply = (text: string, isError = false) => ({ isError, content: [{ type: 'text' as const, text }] });
  for (const tool of tools)
    server.registerTool(
      tool.name,
      {
        description: tool.description,
        inputSchema: tool.input,
        annotations: { readOnlyHint: !tool.writes, destructiveHint: false, openWorldHint: false },
      },
      (input) =>
        afresh(() => tool.run(app, session, input)).then(
          (answer) => reply(typeof answer === 'string' ? answer : JSON.stringify(answer)),
          (error: unknown) => {
            if (error instanceof UserError) return reply(`${error.message} ${error.fix}`, true);
            throw error;
          },
        ),
    );

  const list = async () => ({
    resources: (await afresh(() => listResources(app, session))).map(({ id, purpose }) => ({
      uri: `bindery://resource/${encodeURIComponent(id)}`,
      name: id,
      description: purpose,
    })),
  });
  server.registerResource(
    'resource',
    new ResourceTemplate('bindery://resource/{id}', { list }),
    { mimeType: 'text/markdown' },
    async (uri, { id }) => ({
      contents: [
        { uri: uri.href, text: await afresh(() => readResource(app, session, decodeURIComponent(String(id)))) },
      ],
    }),
  );
  return server;
}

export const serve = ({ profile, harness, cwd = '.' }: Partial<AgentSession>): Promise<void> =>
  withApp(async (app) => {
    const launch = enclosingLaunch(app)?.id;
    const session = { profile, harness, launch, cwd: resolve(app.machine.cwd, cwd) };
    const tools = (await Promise.all(app.hooks.map(async (hook) => (await hook.agentTools?.()) ?? []))).flat();
    const handle = serveStdio(() => createServer(app, session, tools));
    await finished(process.stdin).catch(() => undefined);
    await handle.close();
  });
