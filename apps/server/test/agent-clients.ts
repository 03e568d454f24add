import { SendMessageRequest } from '@a2a-js/sdk';
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from '@a2a-js/sdk/client';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { CLI } from '../../../e2e/command';

/** The official MCP client, on `bindery mcp --agent`. */
export async function mcpAgent(world, profile, { cwd = world.shop, env = {} } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', '--agent', profile],
    cwd,
    env: { ...world.machine.env, ...env },
  });
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  async function ask(input, options = undefined) {
    const { content, isError } = await client.callTool({ name: 'ask', arguments: input }, options);
    const [{ text }] = content as [{ type: 'text'; text: string }];
    return { text, isError, resume: /resume: "(\w+)"/.exec(text)?.[1] };
  }
  return { client, ask, pid: transport.pid };
}

/** The official A2A client, found through the Profile's card. */
export function a2aAgent({ url, token }, profile) {
  const fetchImpl = (target, init) => {
    const headers = new Headers(init?.headers);
    headers.set('authorization', `Bearer ${token}`);
    return fetch(target, { ...init, headers });
  };
  return new ClientFactory({
    transports: [new JsonRpcTransportFactory({ fetchImpl })],
    cardResolver: new DefaultAgentCardResolver({ fetchImpl }),
  }).createFromUrl(`${url}/v1/agents/${profile}/`);
}

export const a2aMessage = (text, fields = {}, configuration = undefined) =>
  SendMessageRequest.fromJSON({
    message: { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...fields },
    configuration,
  });

export const IN_SHOP = { metadata: { project: 'shop' } };
