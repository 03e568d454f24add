import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { errorCode, UserError } from '../system/user-error';

export const portOfServer = (server: Server) => (server.address() as AddressInfo).port;

async function listenOn(listener: RequestListener, port: number, address: string): Promise<Server> {
  const server = createServer(listener).listen(port, address);
  await once(server, 'listening');
  return server;
}

/** `localhost` may resolve to either address, so another program on one of them would get Bindery's requests. */
export async function listenOnLoopback(listener: RequestListener, port: number): Promise<[Server, ...Server[]]> {
  let first: Server | undefined;
  try {
    first = await listenOn(listener, port, '127.0.0.1');
    return [first, await listenOn(listener, portOfServer(first), '::1')];
  } catch (error) {
    const code = errorCode(error);
    if (first && code !== 'EADDRINUSE') return [first];
    first?.close();
    if (first && port === 0) return listenOnLoopback(listener, port);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    throw new UserError('conflict', {
      code: 'port-busy',
      message: `Port ${port} is ${code === 'EACCES' ? 'reserved' : 'already in use'}.`,
      fix: `If that is Bindery, run "bindery open". Otherwise choose another: --port ${port < 1024 || port === 65535 ? 7777 : port + 1}`,
    });
  }
}
