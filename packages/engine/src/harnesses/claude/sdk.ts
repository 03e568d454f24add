// The Agent SDK sends its options in the first line of the input, where they replace Bindery's flags.
import { asString, asTable, dig, type Table } from '../../files/values';
import { parseRow } from '../transcripts';
import { readClaudeArguments } from './command-line';
import { mergeSettings } from './home';

/** Claude Code refuses --settings beside this. */
export const takesSettingsOnInput = (args: readonly string[]): boolean =>
  readClaudeArguments(args).valueOf('--initialize-fields')?.split(',').includes('settings') ?? false;

/** How to put Bindery's text and settings beside the client's own, if these arguments are a client's. */
export function amendInitialize(args: readonly string[], text: string, settings: Table) {
  if (readClaudeArguments(args).valueOf('--input-format') !== 'stream-json') return undefined;
  return (line: string): string => {
    const message = parseRow(line);
    const request = asTable(dig(message, 'request'));
    if (request.subtype !== 'initialize') return line;
    const own = asString(request.appendSystemPrompt);
    const added = {
      ...(own !== undefined && { appendSystemPrompt: [text, own].filter(Boolean).join('\n') }),
      ...(takesSettingsOnInput(args) && { settings: mergeSettings(settings, asTable(request.settings)) }),
    };
    return JSON.stringify({ ...asTable(message), request: { ...request, ...added } });
  };
}
