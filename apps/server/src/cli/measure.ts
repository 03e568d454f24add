import { plural } from '@bindery/schema';
import { table } from '../core/text/terminal';
import { measureTool } from '../core/checks/measure';
import { here, paint, type PlaceOptions, report, withApp } from '../core/commands/output';

export const measure = (id: string, options: PlaceOptions): Promise<void> =>
  withApp(async (app) =>
    report(
      options,
      await measureTool(app, id.replace(/^tool:/, ''), here(app, options)),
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
    ),
  );
