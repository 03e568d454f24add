import { lineAt } from '@bindery/engine';
import { inputSyntaxError, decodeInputBytes, throwIfTooDeepOrProtoKey } from './document';

export function parseJson(bytes: Uint8Array): unknown {
  const text = decodeInputBytes(bytes);
  if (!text.trim()) throw inputSyntaxError('The request has no body.', 'Send a JSON object.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // Only the position is taken from the parser's message, which may quote a secret.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? undefined : lineAt(text, Number(position));
    throw inputSyntaxError(
      'The body is not valid JSON.',
      'Put keys and text in double quotes, and drop any trailing comma.',
      line,
    );
  }
  throwIfTooDeepOrProtoKey(value);
  return value;
}
