import { DROPPED_LINE, type RenderedText } from '../resolve/injected';
import type { Decision } from '../select/select';
import { bullet, type CompileContext, type CompiledItem } from './contribution';

export function compileRenderedText(
  { section, text: raw, path, firstLine, priority }: RenderedText,
  { candidate, verdict }: Decision,
  { report }: CompileContext,
): CompiledItem {
  const screened = path ? report.screen(raw, { path, firstLine, item: candidate.key }) : raw;
  const text = screened
    .split('\n')
    .filter((line) => line !== DROPPED_LINE)
    .join('\n')
    .trim();
  const from = { path, fromFile: path !== undefined };
  return verdict === 'deferred'
    ? {
        ...from,
        inclusion: 'on-demand',
        passage: { section: 'pointers', text: bullet(candidate.id), attachment: text },
      }
    : { ...from, inclusion: 'always', passage: { section, text, priority } };
}
