import { diagnostic } from '@bindery/schema';
import { unique } from '../../files/values';
import type { NativeFileCollector } from '../../native/collector';

/**
 * Claude Code reads the files of one plugin side by side, so timing decides between two that claim the same thing.
 * They mostly arrive in the directory's own order, which is what explain assumes. `claimOf` names that thing in the plural.
 */
export function reportRivals<File extends { readonly path: string }>(
  findings: NativeFileCollector,
  files: readonly File[],
  claimOf: (file: File) => string,
): void {
  const byClaim = new Map<string, string[]>();
  for (const file of files) byClaim.set(claimOf(file), unique([...(byClaim.get(claimOf(file)) ?? []), file.path]));
  for (const [claim, [path, ...others]] of byClaim)
    if (path && others.length)
      findings.diagnostics.push(
        diagnostic('plugin-ambiguous', {
          message: `A plugin has ${others.length + 1} ${claim}: ${[path, ...others].map((one) => findings.show(one)).join(', ')}. Which one Claude Code takes varies from run to run.`,
          fix: 'Rename or remove all but one, or tell the author of the plugin.',
          location: { path },
        }),
      );
}
