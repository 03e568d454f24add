import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Installs a stdio server that notes how it was started, under the name in its first argument. */
export function stdioWitness(world) {
  const command = world.write(
    'bin/witness',
    `#!/usr/bin/env node
const seen = { env: process.env, cwd: process.cwd(), args: process.argv.slice(2) };
require('node:fs').writeFileSync(${JSON.stringify(world.root)} + '/seen-' + process.argv[2], JSON.stringify(seen));
process.env.HOME = ${JSON.stringify(world.root)};
require(${JSON.stringify(world.path('bin/tiny-mcp'))});
`,
    0o755,
  );
  return { command, seen: (name) => JSON.parse(readFileSync(`${world.root}/seen-${name}`, 'utf8')) };
}

/** A streamable HTTP server on loopback that keeps the headers of each call. */
export async function httpWitness() {
  const headers = [];
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    headers.push(request.headers);
    if (id === undefined) return response.writeHead(202).end();
    const result = {
      initialize: {
        protocolVersion: params?.protocolVersion,
        capabilities: { tools: {} },
        serverInfo: { name: 'wiki', version: '1' },
      },
      'tools/list': {
        tools: [{ name: 'wiki_lookup', description: 'Search the wiki', inputSchema: { type: 'object' } }],
      },
    }[method];
    const reply = result ? { result } : { error: { code: -32601, message: 'Unknown method' } };
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, headers };
}

/** Installs a stdio server that also gives these instructions. */
export const instructingServer = (world, instructions) =>
  world.write(
    'bin/instructing',
    readFileSync(world.path('bin/tiny-mcp'), 'utf8').replace(
      'serverInfo:',
      `instructions: ${JSON.stringify(instructions)}, serverInfo:`,
    ),
    0o755,
  );
