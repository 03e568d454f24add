import { diagnostic, type Diagnostic, type View } from '@bindery/schema';
import { programsNamed } from '../files/paths';
import { readText } from '../files/text';
import type { Harness } from '../harnesses/harness';
import type { Host } from '../host';

/** The second line of a shim. */
export const SHIM_MARK = '# A Bindery shim.';
const MAX_SHIM_BYTES = 8192;

/** One of Bindery's shims, or a script of the user's that calls `bindery run`. Starting either would start Bindery again. */
export function startsBindery(host: Host, path: string): boolean {
  const script = readText(host, path, MAX_SHIM_BYTES);
  return (
    typeof script === 'string' && (script.includes(`\n${SHIM_MARK}`) || /^[^#\n]*\bbindery['"]? run\b/m.test(script))
  );
}

/** The real program of a harness. */
export function findHarness(host: Host, { command }: Pick<Harness, 'command'>): string | undefined {
  for (const path of programsNamed(host, command)) if (!startsBindery(host, path)) return path;
  return undefined;
}

/** The tested version, or a later patch of it. */
function isTested(version: string, tested: string): boolean {
  const [major, minor, patch = 0] = version.split(/\D/).map(Number);
  const [testedMajor, testedMinor, testedPatch = 0] = tested.split('.').map(Number);
  return major === testedMajor && minor === testedMinor && patch >= testedPatch;
}

export function checkInstallation(
  host: Host,
  harness: Harness,
  knownVersion: (path: string) => string | undefined,
): { installed: View['harness']; diagnostics: Diagnostic[] } {
  const { id, name, command, install, tested } = harness;
  const path = findHarness(host, harness);
  const version = path && knownVersion(path);
  const diagnostics: Diagnostic[] = [];
  if (!path)
    diagnostics.push(
      diagnostic('harness-missing', {
        message: `${name} is not installed: there is no ${command} on PATH.`,
        fix: `Install it with: ${install}`,
      }),
    );
  const fix = `Run "bindery probe --harness ${id}" to check the prediction against it.`;
  if (tested === undefined)
    diagnostics.push(
      diagnostic('harness-untested', {
        message: `The ${name} adapter is built from its documentation, and not verified against the real program.`,
        fix,
      }),
    );
  else if (version && !isTested(version, tested))
    diagnostics.push(
      diagnostic('harness-untested', {
        message: `Bindery knows how ${name} ${tested} loads its files, and this is ${version}.`,
        fix,
      }),
    );
  return {
    installed: {
      id,
      name,
      path: path ?? null,
      version: version ?? null,
      support: harness.support,
      verified: tested !== undefined,
    },
    diagnostics,
  };
}
