import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { STAND_IN_MODEL_APIS, type StandInModelReply } from './model-streams';

export type ModelResponder = (request: string) => StandInModelReply | Promise<StandInModelReply>;

/** Speaks the model APIs that harnesses call, on loopback. It sees request bodies and never a header. */
export async function startStandInModel(
  respond: ModelResponder,
): Promise<{ url: string; contacts(): number; close(): Promise<void> }> {
  let count = 0;
  let connections = 0;
  const server = createServer((request, response) => {
    const stream = STAND_IN_MODEL_APIS.get(request.url?.replace(/^.*:|\?.*/g, '') ?? '');
    const refuse = (status: number) =>
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end('{"error":{"message":"Refused by the stand-in model."}}');
    if (!stream) return void refuse(404);
    text(request)
      .then(respond)
      .then((turn) =>
        'status' in turn
          ? refuse(turn.status)
          : response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(turn, `msg_${++count}`)),
      )
      .catch(() => response.destroy());
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    contacts: () => connections,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
