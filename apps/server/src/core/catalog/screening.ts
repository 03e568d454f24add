import {
  findSecretFields,
  type Harness,
  harnessById,
  HARNESSES,
  type Host,
  isRelative,
  pathFields,
  startsAtProject,
} from '@bindery/engine';
import { type Fault, fieldName, type FieldPath, suggest, type Waiver } from '@bindery/schema';
import type { ParsedInputWithLines } from '../../sources/document';
import type { ManifestEntryWithPath } from '../../sources/manifest';
import { faultWithDocumentLine } from '../../sources/validate';
import { throwIfAnyFault, UserError } from '../../system/user-error';

function unknownHarness(id: string) {
  const known = HARNESSES.map((harness) => harness.id);
  return {
    code: 'harness-unknown',
    message: `Bindery has no adapter for "${id}".`,
    fix: suggest(id, known, `Use one of ${known.join(', ')}.`),
  };
}

export function requireHarness(id: string): Harness {
  const harness = harnessById(id);
  if (!harness) throw new UserError('invalid', { ...unknownHarness(id), field: 'harness' });
  return harness;
}

function harnessFaults(document: ParsedInputWithLines, { list, entry, at }: ManifestEntryWithPath): Fault[] {
  const check = (id: string | undefined, ...path: FieldPath) =>
    id === undefined || harnessById(id) ? [] : [faultWithDocumentLine(document, [...at, ...path], unknownHarness(id))];
  if (list === 'tools') return check(entry.native?.harness, 'native', 'harness');
  if (list !== 'profiles') return [];
  return [
    ...check(entry.harness, 'harness'),
    ...Object.entries(entry.native ?? {}).flatMap(([id, settings]) => [
      ...check(id, 'native', id),
      ...(harnessById(id)?.checkSettings?.(settings) ?? []).map(({ path, ...fault }) =>
        faultWithDocumentLine(document, [...at, 'native', id, ...path], { code: 'native-invalid', ...fault }),
      ),
    ]),
  ];
}

const pathFaults = (document: ParsedInputWithLines, placed: ManifestEntryWithPath): Fault[] =>
  pathFields(placed)
    .filter(({ value }) => isRelative(value) || (placed.list === 'projects' && startsAtProject(value)))
    .map(({ path }) =>
      faultWithDocumentLine(document, [...placed.at, ...path], {
        code: 'path-relative',
        message: 'This path is relative, and nothing says where it starts.',
        fix: placed.list === 'projects' ? 'Start it with / or ~/.' : 'Start it with /, ~/ or project:.',
      }),
    );

export const findEntryFaults = (document: ParsedInputWithLines, placed: ManifestEntryWithPath): Fault[] => [
  ...pathFaults(document, placed),
  ...harnessFaults(document, placed),
];

export function throwIfInputHoldsSecrets(
  { host }: { host: Host },
  document: ParsedInputWithLines,
  inputs: readonly { entry: { waive?: readonly Waiver[] }; at: FieldPath }[],
): void {
  const faults = inputs.flatMap(({ entry, at }) =>
    findSecretFields(entry, host.findSecrets).map(({ path, rule }) =>
      faultWithDocumentLine(document, [...at, ...path], {
        code: 'secret-found',
        message: `This seems to hold a secret (${rule}), and Bindery stores none.`,
        fix: `Refer to it instead: \${NAME} in env or headers, or an SSH alias. If it is no secret, add waive: [{code: secret-found, at: "${fieldName(path)}"}] to this entry.`,
      }),
    ),
  );
  throwIfAnyFault('invalid', faults);
}

/** The checks that need nothing but the entries themselves. Secrets come first, so that no later message can quote one. */
export function throwIfEntriesInvalid(
  { host }: { host: Host },
  document: ParsedInputWithLines,
  placed: readonly ManifestEntryWithPath[],
): void {
  throwIfInputHoldsSecrets({ host }, document, placed);
  throwIfAnyFault(
    'invalid',
    placed.flatMap((one) => findEntryFaults(document, one)),
  );
}
