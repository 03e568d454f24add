import { unique } from '@bindery/engine';
import { formatNumber, plural, problemCount } from '@bindery/schema';
import { relative } from 'node:path';
import { VERSION } from '../../../system/package';
import { formatSeverityAndCode } from '../../text/diagnostics-text';
import { wrapText } from '../../text/screen';
import {
  formatFixLine,
  type TerminalPainter,
  formatSection,
  stripControlChars,
  formatTable,
} from '../../text/terminal';
import type { RepositoryCheckResult } from './check';
import type { DiagnosticWithFileLocation } from './repository-share';

const fileOf = (root: string, { location }: DiagnosticWithFileLocation) => relative(root, location.path) || '.';

const verdictOf = ({ passed, diagnostics }: RepositoryCheckResult) =>
  `The check ${passed ? 'passed' : 'failed'} with ${problemCount(diagnostics)}.`;

/**
 * Many messages open with their file and line, which the text has in the heading above them.
 * Anywhere else a path is left alone, since no other words are sure to fit the sentence.
 */
function messageWithoutLocation(root: string, found: DiagnosticWithFileLocation): string {
  const place = `${fileOf(root, found)}:${found.location.line}`;
  const { message } = found;
  if (message.startsWith(`${place}: `)) return message.slice(`${place}: `.length);
  return message.startsWith(`${place} `) ? `This line${message.slice(place.length)}` : message;
}

export function formatCheckAsText(result: RepositoryCheckResult, paint: TerminalPainter): string {
  const { root, harnesses, maxTokens, diagnostics } = result;
  const sizes = harnesses.map(({ name, tokens, uncounted }) => [
    name,
    formatNumber(tokens),
    uncounted ? `and ${plural(uncounted, 'source')} not counted` : '',
  ]);
  const limit = maxTokens === null ? '' : ` (limit ${formatNumber(maxTokens)})`;
  return [
    paint.bold(verdictOf(result)),
    ...diagnostics.flatMap((one) => [
      '',
      `${stripControlChars(fileOf(root, one))}:${one.location.line}: ${formatSeverityAndCode(one, paint)}`,
      ...wrapText(stripControlChars(messageWithoutLocation(root, one)), { indent: '  ' }),
      ...wrapText(formatFixLine(paint, one.fix, ''), { indent: '  ' }),
    ]),
    ...formatSection(
      paint,
      `Estimated tokens that this repository adds to every request${limit}`,
      formatTable(sizes, [1]),
    ),
  ].join('\n');
}

// A line break would start another workflow command, and a colon or a comma would end a property.
const escapeMessage = (text: string) => stripControlChars(text.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (text: string) => escapeMessage(text).replace(/[:,]/g, encodeURIComponent);

/** Workflow commands, which GitHub Actions shows on the lines concerned. */
export function formatCheckAsGithubAnnotations(result: RepositoryCheckResult): string {
  const annotations = result.diagnostics.map((one) => {
    const { severity, code, message, fix, location } = one;
    const properties = `file=${escapeProperty(fileOf(result.root, one))},line=${location.line},title=${code}`;
    return `::${severity === 'info' ? 'notice' : severity} ${properties}::${escapeMessage(`${message}\nFix: ${fix}`)}`;
  });
  return [...annotations, verdictOf(result)].join('\n');
}

export function formatCheckAsSarif({ root, diagnostics }: RepositoryCheckResult): string {
  const codes = unique(diagnostics.map(({ code }) => code));
  const results = diagnostics.map((one) => ({
    ruleId: one.code,
    ruleIndex: codes.indexOf(one.code),
    level: one.severity === 'info' ? 'note' : one.severity,
    // In SARIF, brackets make a link and braces a placeholder.
    message: { text: `${one.message} Fix: ${one.fix}`.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: fileOf(root, one).split('/').map(encodeURIComponent).join('/'),
            uriBaseId: '%SRCROOT%',
          },
          region: { startLine: one.location.line },
        },
      },
    ],
  }));
  const driver = { name: 'Bindery', version: VERSION, rules: codes.map((id) => ({ id })) };
  const $schema = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
  return JSON.stringify({ $schema, version: '2.1.0', runs: [{ tool: { driver }, results }] }, null, 2);
}
