import { withTilde } from '../files/paths';
import type { Host } from '../host';
import type { RawNativeFile } from '../native/collector';

export interface Line {
  readonly text: string;
  readonly place: string;
  readonly location: { path: string; line: number };
}

export function linesOf(host: Host, files: readonly RawNativeFile[]): Line[] {
  return files
    .filter(({ sent }) => sent)
    .flatMap(({ path, sent = '', source = sent }) => {
      const wanted = new Set(sent.split('\n').map((line) => line.replace(/^> /, '').trim()));
      const shown = withTilde(path, host.home);
      return source.split('\n').flatMap((raw, index) => {
        const text = raw.trim();
        return text && wanted.has(text.replace(/^> /, ''))
          ? { text, place: `${shown}:${index + 1}`, location: { path, line: index + 1 } }
          : [];
      });
    });
}

export const waiveHint = (code: string, { place }: Line) =>
  `or add waive: [{code: ${code}, at: "${place}"}] to the project.`;
