import type { BinderyEvent } from '@bindery/schema';
import { createParser } from 'eventsource-parser';

/** Reads server-sent events from a fetch response, which unlike EventSource can send the token. */
export async function readEvents(
  response: Response,
  onEvent: (event: BinderyEvent, id: string | undefined) => void,
): Promise<void> {
  const parser = createParser({ onEvent: ({ data, id }) => onEvent(JSON.parse(data) as BinderyEvent, id) });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) parser.feed(chunk.value);
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
