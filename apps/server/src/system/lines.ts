import type { Readable } from 'node:stream';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
/** Splits a stream into lines. Unlike readline, it bounds memory: a line over the limit arrives as undefined. */
export async function* splitStreamIntoLines(stream: Readable): AsyncGenerator<string | undefined> {
  let parts: Buffer[] = [];
  let size = 0;
  const add = (part: Buffer) => {
    size += part.length;
    if (size > MAX_LINE_BYTES) parts = [];
    else parts.push(part);
  };
  const take = () => {
    const line = size > MAX_LINE_BYTES ? undefined : Buffer.concat(parts).toString();
    parts = [];
    size = 0;
    return line;
  };
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; start = end + 1, end = chunk.indexOf(10, start)) {
      add(chunk.subarray(start, end));
      yield take();
    }
    add(chunk.subarray(start));
  }
  if (size) yield take();
}

/** A step of a pipeline. All after the first line passes byte for byte. */
export const transformFirstLine = (amend: (line: string) => string) =>
  async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer | string> {
    let held: Buffer[] | undefined = [];
    for await (const chunk of chunks) {
      const end = chunk.indexOf(10);
      if (!held) yield chunk;
      else if (end < 0) held.push(chunk);
      else {
        yield amend(Buffer.concat([...held, chunk.subarray(0, end)]).toString());
        yield chunk.subarray(end);
        held = undefined;
      }
    }
    if (held?.length) yield Buffer.concat(held);
  };
