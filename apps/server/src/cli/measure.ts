import { plural } from '@bindery/schema';
import type { App } from '../core/app';
import { measureToolTokens } from '../core/checks/measure';
import { stdoutPaint, placeRequestFromOptions, type ProjectOption, printResult } from '../core/commands/output';
import { formatTable } from '../core/text/terminal';

export const measureToolCommand = async (app: App, id: string, options: ProjectOption): Promise<void> =>
  printResult(
    options,
    await measureToolTokens(app, id.replace(/^tool:/, ''), placeRequestFromOptions(app, options)),
    ({ tools, tokens, instructionTokens }) =>
      [
        stdoutPaint.bold(`${plural(tools.length, 'tool')}, about ${plural(tokens, 'token')}.`),
        ...formatTable(
          [...tools, ...(instructionTokens ? [{ name: '(instructions)', tokens: instructionTokens }] : [])].map(
            (part) => [part.name, String(part.tokens)],
          ),
          [1],
        ),
      ].join('\n'),
  );
