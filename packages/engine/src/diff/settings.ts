import type { Setting, ValueChange, View } from '@bindery/schema';
import type { RecordedView } from './inputs';
import type { CauseCode } from './sides';
import { compareFields, compareValue } from './values';

const by = (cause: CauseCode, values: readonly ValueChange[]): Setting[] =>
  values.map(({ field, a, b }) => ({ field, a, b, cause }));

/** Whether the request chose the harness, rather than the Profile. */
export const isHarnessRequested = ({ profile }: View): boolean =>
  profile.provenance.some(({ field, layer }) => field === 'harness' && layer === 'session');

const nativeSettings = ({ profile }: View) => (Object.keys(profile.native).length ? profile.native : undefined);

function compareHarnesses(a: View, b: View): Setting[] {
  const isSame = a.harness.id === b.harness.id;
  const chooser = !isSame && [a, b].some(isHarnessRequested) ? 'harness' : 'profile';
  // A version that was never asked for is unknown, not different.
  const knowsVersions = isSame && a.harness.version && b.harness.version;
  // A Profile's model and native settings hold for one harness, so one Profile loses them with another.
  const follower = a.profile.id === b.profile.id ? chooser : 'profile';
  return [
    ...by(chooser, compareValue('harness', a.harness.id, b.harness.id)),
    ...by('harness', knowsVersions ? compareValue('version', a.harness.version, b.harness.version) : []),
    ...by(follower, compareValue('model', a.profile.model, b.profile.model)),
    ...by(follower, compareValue('native', nativeSettings(a), nativeSettings(b))),
  ];
}

function compareProfiles(a: RecordedView, b: RecordedView): ValueChange[] {
  const rules = (view: View) => view.rules?.map(({ rule }) => rule);
  const fields = a.inputs && b.inputs ? compareFields(a.inputs.profile, b.inputs.profile) : [];
  return [
    ...compareValue('tokenBudget', a.budget.limit, b.budget.limit),
    // Two Profiles are compared by what they come to, whichever way they inherit it.
    ...fields.filter(({ field }) => field !== 'extends' || a.profile.id === b.profile.id),
    ...compareValue('rules', rules(a), rules(b)),
  ];
}

/** What differs apart from the items and the native files. */
export const compareSettings = (a: RecordedView, b: RecordedView): Setting[] => [
  ...compareHarnesses(a, b),
  ...by('profile', compareProfiles(a, b)),
  ...by('folder', compareValue('project', a.project.id, b.project.id)),
  ...by('folder', compareValue('folder', a.project.cwd, b.project.cwd)),
  ...by(
    a.project.id === b.project.id ? 'catalog' : 'folder',
    a.inputs && b.inputs ? compareFields(a.inputs.project, b.inputs.project, 'project') : [],
  ),
];
