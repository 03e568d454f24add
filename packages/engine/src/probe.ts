import type { Item, NativeFile, ProbeCheck, View } from '@bindery/schema';
import { RUN_DIR } from './compile/render';
import { followLinks } from './files/paths';
import type { Harness } from './harnesses/harness';
import type { Host } from './host';
import type { RawNativeFile } from './native/collector';

export interface Evidence {
  readonly host: Host;
  readonly harness: Harness;
  readonly view: View;
  /** `view.native`, before redaction. */
  readonly found: readonly RawNativeFile[];
  readonly runDir: string;
  readonly request: string;
  /** In a full probe: the hooks and servers that added to the request. */
  readonly heardFrom?: ReadonlySet<RawNativeFile | Item>;
}

/** Some harnesses put an import in the place of its @, so a file's text arrives in stretches. */
export const stretchesOf = (sent: string): string[] => sent.split(/(?<!\S)@\S+/).map((stretch) => stretch.trim());

const NOT_STARTED = 'only a full probe runs hooks and servers';

const sentOrNot = (sent: boolean) => (sent ? 'sent' : 'not-sent');

function check(subject: string, predicted: boolean, observed: boolean | undefined, note?: string): ProbeCheck {
  const expected = { subject, predicted: sentOrNot(predicted), note } as const;
  if (observed === undefined) return { ...expected, observed: 'unknown', verdict: 'unchecked' };
  return { ...expected, observed: sentOrNot(observed), verdict: observed === predicted ? 'agrees' : 'differs' };
}

/** For a hook or server, which may rightly add nothing. */
function checkRunning(
  { heardFrom }: Evidence,
  subject: string,
  thing: RawNativeFile | Item | undefined,
  predicted: boolean,
): ProbeCheck {
  if (thing && heardFrom?.has(thing)) return check(subject, predicted, true);
  if (!predicted) return check(subject, predicted, undefined, 'it is not started');
  if (thing?.kind === 'hook' && !thing.hook) return check(subject, predicted, undefined, thing.uncounted);
  return check(subject, predicted, undefined, heardFrom ? 'it added nothing to the first request' : NOT_STARTED);
}

function checkItems(evidence: Evidence): ProbeCheck[] {
  const { view, runDir, request } = evidence;
  const whole = view.plan.text?.replaceAll(RUN_DIR, runDir).trim() ?? '';
  return view.items.map(({ key, kind, inclusion, text, nativeName }, index) => {
    if (kind === 'tool' && (inclusion === 'omitted' || text === undefined))
      return checkRunning(evidence, key, view.items[index], inclusion !== 'omitted');
    if (inclusion === 'omitted') return check(key, false, request.includes(whole) ? false : undefined);
    if (kind === 'skill' && text === undefined) return check(key, false, undefined, 'only you can invoke it');
    if (kind === 'skill') return check(key, true, request.includes(nativeName ?? text ?? key));
    if (text === undefined) return check(key, false, undefined, 'a variable is no part of a request');
    return check(key, true, request.includes(text.replaceAll(RUN_DIR, runDir)));
  });
}

function checkNative(evidence: Evidence): ProbeCheck[] {
  const { host, harness, view, found, runDir, request } = evidence;
  const real = (path: string) => followLinks(host, path);
  const observed = harness.probe.sourcesIn(request, found).filter((path) => !path.startsWith(runDir));
  const onWire = new Set(observed.map(real));
  const predicted = new Set(found.flatMap(({ path, sent }) => (sent ? real(path) : [])));
  const subjectOf = ({ path, name }: NativeFile) => (name ? `${path} (${name})` : path);

  const checks = view.native.flatMap((shown, index) => {
    const { kind, status } = shown;
    const { path = shown.path, sent } = found[index] ?? {};
    const subject = subjectOf(shown);
    if (sent)
      return check(
        subject,
        true,
        stretchesOf(sent).every((stretch) => request.includes(stretch)),
      );
    if (kind === 'mcp' || (kind === 'hook' && status === 'loaded'))
      return checkRunning(evidence, subject, found[index], status === 'loaded');
    if (kind === 'skill' || kind === 'subagent')
      return check(subject, false, undefined, `a ${kind} that is not listed leaves no trace`);
    if (kind !== 'instructions') return [];
    return check(subject, false, onWire.has(real(path)) && !predicted.has(real(path)));
  });
  const listed = new Set(found.map(({ path }) => real(path)));
  return [
    ...checks,
    ...observed
      .filter((path) => !listed.has(real(path)))
      .map((path) => check(path, false, true, 'explain does not know this source')),
  ];
}

/** Holds a View against the request that the real harness sent for it. */
export const compareWithRequest = (evidence: Evidence): { items: ProbeCheck[]; native: ProbeCheck[] } => ({
  items: checkItems(evidence),
  native: checkNative(evidence),
});
