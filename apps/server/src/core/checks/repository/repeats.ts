import { SEVERITY_LEVELS } from '@bindery/schema';
import type { DiagnosticWithFileLocation } from './repository-share';

/** A message starts with the name by which a harness reached the file, and a secret's ends with who sends it. */
const keyOf = ({ code, location, message }: DiagnosticWithFileLocation) =>
  `${code} ${location.path} ${location.line} ${code === 'native-secret' ? '' : message.replace(/^.*?:\d+ /, '')}`;

const levelOf = ({ severity }: DiagnosticWithFileLocation) => SEVERITY_LEVELS.indexOf(severity);

/** Several harnesses read one file, often through links, and each meets its faults. */
export function dedupeDiagnostics(all: readonly DiagnosticWithFileLocation[]): DiagnosticWithFileLocation[] {
  const inSameFile = (code: string, { location }: DiagnosticWithFileLocation) =>
    all.filter((one) => one.code === code && one.location.path === location.path);
  // Of a harness's refusal of a skill and the fault behind it, the fault is kept, unless it is a minor one.
  const isSaidBetter = (one: DiagnosticWithFileLocation) =>
    one.code === 'skill-invalid'
      ? inSameFile('skill-nonstandard', one).some(({ severity }) => severity === 'warning')
      : one.code === 'skill-nonstandard' && one.severity === 'info' && inSameFile('skill-invalid', one).length > 0;
  const worst = new Map<string, DiagnosticWithFileLocation>();
  for (const one of all) {
    const kept = worst.get(keyOf(one));
    if (!kept || levelOf(one) <= levelOf(kept)) worst.set(keyOf(one), one);
  }
  return [...worst.values()].filter((one) => !isSaidBetter(one));
}
