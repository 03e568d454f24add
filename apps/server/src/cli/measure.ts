import { plural } from '@bindery/schema';
import type { App } from '../core/app';
import { measureTool } from '../core/checks/measure';
import { paint, placeFrom, type PlaceOptions, printResult } from '../core/commands/output';
import { table } from '../core/text/terminal';

export const measureCommand = async (app: App, id: string, options: PlaceOptions): Promise<void> =>
  printResult(
    options,
    await measureTool(app, id.replace(/^tool:/, ''), placeFrom(app, options)),
    ({ tools, tokens, instructionTokens }) =>
      [
        paint.bold(`${plural(tools.length, 'tool')}, about ${plural(tokens, 'token')}.`),
        ...table(
          [...tools, ...(instructionTokens ? [{ name: '(instructions)', tokens: instructionTokens }] : [])].map(
            (part) => [part.name, String(part.tokens)],
          ),
          [1],
        ),
      ].join('\n'),
  );
