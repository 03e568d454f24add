import { A2A_VERSION_HEADER, AgentCard } from '@a2a-js/sdk';
import { VersionNotSupportedError } from '@a2a-js/sdk/errors';
import { JsonRpcTransportHandler, ServerCallContext, validateVersion } from '@a2a-js/sdk/server';
import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { App } from '../../../core';
import { A2A_VERSION, agentCardOf } from './card';
import { AgentRequestHandler } from './handler';
import type { AgentEndpoint } from './message';

const HEARTBEAT_MS = 10_000;

/** Before version 1.0 the methods had names such as `message/send`, and most examples still show those. */
function throwIfEarlierVersion({ method }: Record<string, unknown>): void {
  if (typeof method === 'string' && /^(message|tasks)\//.test(method))
    throw new VersionNotSupportedError(
      `This method is from an earlier version of A2A. Use version ${A2A_VERSION}: SendMessage, SendStreamingMessage, GetTask, SubscribeToTask or CancelTask.`,
    );
}

function streamReplies(
  http: Context,
  first: unknown,
  rest: AsyncIterable<unknown>,
  failed: (error: unknown) => object,
): Response {
  const response = streamSSE(http, async (stream) => {
    const send = (reply: unknown) => stream.writeSSE({ data: JSON.stringify(reply) });
    const heartbeat = setInterval(() => void stream.write(': heartbeat\n\n'), HEARTBEAT_MS).unref();
    try {
      await send(first);
      for await (const reply of rest) await send(reply);
    } catch (error) {
      await send(failed(error));
    } finally {
      clearInterval(heartbeat);
    }
  });
  response.headers.set('cache-control', 'no-store');
  return response;
}

/** Puts the SDK's JSON-RPC handler under Hono. */
export async function answerJsonRpc(
  app: App,
  http: Context,
  endpoint: AgentEndpoint,
  request: Record<string, unknown>,
): Promise<Response> {
  const card = AgentCard.fromJSON(agentCardOf(endpoint.profile, new URL(http.req.url)));
  const handler = new JsonRpcTransportHandler(new AgentRequestHandler(app, endpoint, card, http.req.raw.signal));
  const requestedVersion = http.req.header(A2A_VERSION_HEADER) ?? A2A_VERSION;
  const failed = (error: unknown) => ({
    jsonrpc: '2.0',
    id: request.id ?? null,
    error: JsonRpcTransportHandler.mapToJSONRPCError(error),
  });
  try {
    throwIfEarlierVersion(request);
    validateVersion(requestedVersion, card, 'JSONRPC');
    const answer = await handler.handle(request, new ServerCallContext({ requestedVersion }));
    if (!(Symbol.asyncIterator in answer)) return http.json(answer);
    // A call that is refused gets a plain error, and no stream.
    const first = await answer.next();
    return streamReplies(http, first.value, answer, failed);
  } catch (error) {
    return http.json(failed(error));
  }
}
