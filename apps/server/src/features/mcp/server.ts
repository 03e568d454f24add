import { McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { resolve } from 'node:path';
import { finished } from 'node:stream/promises';
import { type App, findParentLaunch, refreshCatalogSources } from '../../core';
import { VERSION } from '../../system/package';
import { UserError, redactUserError } from '../../system/user-error';
import { catalogLookupMcpTools, listResources, readResource } from './tools/catalog';
import { taskCheckpointMcpTool } from './tools/checkpoint';
import { addNoteMcpTool } from './tools/note';
import { promptRoutingMcpTool } from './tools/route';
import { searchMcpTools } from './tools/search';
import type { McpSessionContext } from './tools/tool';

const TOOLS = [
  promptRoutingMcpTool,
  ...searchMcpTools,
  addNoteMcpTool,
  taskCheckpointMcpTool,
  ...catalogLookupMcpTools,
];

function createServer(app: App, session: McpSessionContext): McpServer {
  const server = new McpServer({ name: 'bindery', version: VERSION });
  const withFreshSources = <Result>(answer: () => Promise<Result> | Result) => refreshCatalogSources(app).then(answer);
  const reply = (text: string, isError = false) => ({ isError, content: [{ type: 'text' as const, text }] });
  for (const tool of TOOLS)
    server.registerTool(
      tool.name,
      {
        description: tool.description,
        inputSchema: tool.input,
        annotations: { readOnlyHint: !tool.writes, destructiveHint: false, openWorldHint: false },
      },
      (input) =>
        withFreshSources(() => tool.run(app, session, input)).then(
          (answer) => reply(typeof answer === 'string' ? answer : JSON.stringify(answer)),
          (error: unknown) => {
            if (!(error instanceof UserError)) throw error;
            const { message, fix } = redactUserError(error, app.scanner);
            return reply(`${message} ${fix}`, true);
          },
        ),
    );

  const list = async () => ({
    resources: (await withFreshSources(() => listResources(app, session))).map(({ id, purpose }) => ({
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
        {
          uri: uri.href,
          text: await withFreshSources(() => readResource(app, session, decodeURIComponent(String(id)))),
        },
      ],
    }),
  );
  return server;
}

export async function serveMcp(app: App, { profile, harness, cwd = '.' }: Partial<McpSessionContext>): Promise<void> {
  const launch = findParentLaunch(app)?.id;
  const session = { profile, harness, launch, cwd: resolve(app.machine.cwd, cwd) };
  const handle = serveStdio(() => createServer(app, session));
  await finished(process.stdin).catch(() => undefined);
  await handle.close();
}
