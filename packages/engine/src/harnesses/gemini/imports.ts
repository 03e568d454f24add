import { diagnostic } from '@bindery/schema';
import { dirname, resolve } from 'node:path';
import { followLinks, isInside } from '../../files/paths';
import { lineFinder } from '../../files/text';
import type { Host } from '../../host';
import { EMPTY, type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';

const MAX_HOPS = 5;
export const IMPORT = /(?<![^ \t\r\n])@([./A-Za-z][^ \t\r\n]*)/g;

function whyNotImported(host: Host, real: string | undefined, within: string, hops: number): string | undefined {
  if (!real || host.stat(real)?.kind !== 'file') return 'there is no such file';
  if (!isInside(real, followLinks(host, within))) return 'it is outside the project';
  return hops >= MAX_HOPS ? `it is more than ${MAX_HOPS} imports away` : undefined;
}

export interface ContextFile extends Pick<RawNativeFile, 'path' | 'reason' | 'plugin' | 'importedBy'> {
  /** The folder that its imports must stay in. */
  readonly within: string;
  readonly inSystemPrompt?: boolean;
}

/** Gemini leaves at most one empty line in a row in its system prompt. */
export const asInSystemPrompt = (text: string): string => text.replace(/\n{3,}/g, '\n\n');

export function loadWithImports(findings: NativeFileCollector, file: ContextFile, trail: readonly string[] = []): void {
  const { within, inSystemPrompt, ...found } = file;
  const { path, plugin } = file;
  const source = findings.text(path);
  if (source === undefined) return;
  const sent = (inSystemPrompt ? asInSystemPrompt(source) : source).trim();
  findings.add(sent ? { ...found, source, sent, status: 'loaded' } : { ...found, ...EMPTY });
  const prose = source.replace(/(`{1,40})[^]*?\1/g, (code) => code.replace(/[^\n]/g, '`'));
  const lineOf = lineFinder(source);
  for (const { 1: written = '', index } of prose.matchAll(IMPORT)) {
    const target = resolve(dirname(path), written);
    const from = { path, line: lineOf(index) };
    const real = findings.host.realpath(target);
    const refusal = whyNotImported(findings.host, real, within, trail.length);
    if (!refusal) {
      const why = reason('imported', `imported by ${findings.show(path)}:${from.line}`);
      if (![...trail, path].includes(target))
        loadWithImports(findings, { ...file, path: target, reason: why, importedBy: from }, [...trail, path]);
      continue;
    }
    findings.add({
      path: target,
      plugin,
      importedBy: from,
      status: real ? 'ignored' : 'missing',
      reason: reason(real ? 'refused' : 'missing', refusal),
    });
    const message = `${findings.show(path)}:${from.line} has an @ that Gemini CLI replaces with an import failure: ${refusal}.`;
    findings.diagnostics.push(
      diagnostic('import-not-loaded', {
        message,
        fix: 'Correct the path, or put the word in backticks.',
        location: from,
      }),
    );
  }
}
