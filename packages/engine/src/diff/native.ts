import {
  isAvailable,
  isDeclaration,
  isSent,
  isSwitchedOff,
  nativeCopyOf,
  type NativeFile,
  type NativeRow,
  type Reason,
  type ValueChange,
  withNativeIds,
} from '@bindery/schema';
import type { FileInputs } from './inputs';
import type { Comparison } from './item-causes';
import { cause, isIncluded, isOwnServer, type Side } from './sides';
import { compareUnseen, compareValue, isFileEdited } from './values';

interface Finding {
  readonly file: NativeFile;
  readonly inputs?: FileInputs;
}

/** 2 for what is sent at the start, 1 for what comes on demand, and 0 for the rest. */
const reachOf = (file: NativeFile | undefined) => Number(isAvailable(file)) + Number(isSent(file));

/** A file listed twice, as a refused import and in its own right, counts by its better fate. */
function findingsOf({ view }: Side): Map<string, Finding> {
  const findings = new Map<string, Finding>();
  for (const { id, file } of withNativeIds(view.native)) {
    const earlier = findings.get(`${file.kind} ${id}`)?.file;
    if (reachOf(earlier) <= reachOf(file) && !isSent(earlier))
      findings.set(`${file.kind} ${id}`, { file, inputs: view.inputs?.native[id] });
  }
  return findings;
}

/** Harnesses frame one file differently, so across two only the file's own hash can show an edit. */
function compareTexts({ harnessDiffers, moved }: Comparison, a: Finding, b: Finding): ValueChange[] {
  if (harnessDiffers) return isFileEdited(a.inputs, b.inputs) ? compareUnseen(a.inputs, b.inputs, moved) : [];
  const areBothSent = isSent(a.file) && isSent(b.file);
  const seen = [
    ...(areBothSent ? compareValue('content', a.file.content, b.file.content, true) : []),
    ...compareValue('definition', a.file.summary, b.file.summary, true),
  ];
  return seen.length ? seen : compareUnseen(a.inputs, b.inputs, moved);
}

/** For a finding that only one side has: its text, or else its file's size and hash. */
function compareWithAbsent(a: Finding | undefined, b: Finding | undefined): ValueChange[] {
  const textOf = (one: Finding | undefined) => one?.file.content ?? one?.file.summary;
  const texts = compareValue('content', textOf(a), textOf(b), true);
  return texts.length ? texts : compareValue('file', a?.inputs?.file, b?.inputs?.file, true);
}

/** How the harness `there` gets what the one `here` loads by itself, if an entry of the catalog stands for that. */
function otherRouteTo(file: NativeFile, here: Side, there: Side): string | undefined {
  const item = here.view.items.find(
    (one) =>
      isIncluded(there.items.get(one.key)) &&
      (isOwnServer(one)
        ? file.kind === 'mcp' && one.nativeName === file.name && one.path === file.path
        : nativeCopyOf(one, [file])),
  );
  if (!item) return undefined;
  const { name } = there.view.harness;
  return isOwnServer(there.items.get(item.key))
    ? `${name} has its own copy of ${item.key}`
    : `${name} gets it from Bindery, as ${item.key}`;
}

function whyDifferent(sides: Comparison, a: Finding | undefined, b: Finding | undefined, edited: boolean): Reason {
  const [worse, better] = reachOf(a?.file) > reachOf(b?.file) || b?.file.status === 'truncated' ? [b, a] : [a, b];
  const why = worse?.file.reason;
  const differs = (...names: string[]) => sides.settings.some(({ field }) => names.includes(field));
  const isProfiles = [a, b].some(
    (one) => one?.file.kind === 'mcp' && /^(excluded|tools-denied)$/.test(one.file.reason.code),
  );
  if (isProfiles && differs('exclude')) return cause('profile', 'the Profile excludes it');
  const isOff = isSwitchedOff(a?.file) !== isSwitchedOff(b?.file) && !sides.harnessDiffers;
  const switchOffDiffers = sides.settings.some(({ field }) => field.startsWith('switchOff'));
  if (isOff || (isProfiles && switchOffDiffers)) return cause('profile', "the Profile's switchOff keeps it out");
  if (edited) return cause('file', 'it was edited');
  if (sides.harnessDiffers) {
    const [here, there] = better === a ? [sides.a, sides.b] : [sides.b, sides.a];
    const route = better && !isAvailable(worse?.file) ? otherRouteTo(better.file, here, there) : undefined;
    return cause('harness', route ?? why?.message ?? `only ${here.view.harness.name} loads it`);
  }
  if (sides.folderDiffers) return cause('folder', why?.message ?? 'only one of the folders loads it');
  if (switchOffDiffers && a?.file.kind === 'skill' && isSent(a.file) && isSent(b?.file))
    return cause('profile', "the Profile's switchOff changes the list of skills");
  // A Profile's settings can change what the harness looks for, but one file hides another by being there.
  if (
    differs('native', 'model') &&
    why?.code !== 'shadowed' &&
    (why ?? sides.a.view.profile.id !== sides.b.view.profile.id)
  )
    return cause('profile', why?.message ?? "the Profile's settings decide whether it is loaded");
  if (why) return cause('file', why.message);
  return cause('file', sides.moved ? 'only one of the folders has it' : `it was ${a ? 'removed' : 'added'}`);
}

function compareFindings(sides: Comparison, a: Finding | undefined, b: Finding | undefined) {
  const [was, is] = [reachOf(a?.file), reachOf(b?.file)];
  if (!was && !is) return { change: 'same' } as const;
  const texts = a && b ? compareTexts(sides, a, b) : [];
  const hasLostTools =
    !sides.harnessDiffers && (a?.file.reason.code === 'tools-denied') !== (b?.file.reason.code === 'tools-denied');
  if (a?.file.status === b?.file.status && !texts.length && !hasLostTools) return { change: 'same' } as const;

  // With the file's hash the same, other text is the harness's doing, as when it cuts a file elsewhere.
  const edited = a?.inputs?.file && b?.inputs?.file ? isFileEdited(a.inputs, b.inputs) : texts.length > 0;
  const why = whyDifferent(sides, a, b, edited);
  const direction = is > was ? 'added' : 'removed';
  return {
    change: was === is ? 'changed' : direction,
    cause: why,
    values: (a && b) || why.code !== 'file' ? texts : compareWithAbsent(a, b),
  } as const;
}

/** Every native finding of either side, with each side's treatment of it. */
export function compareNative(sides: Comparison): NativeRow[] {
  const [left, right] = [findingsOf(sides.a), findingsOf(sides.b)];
  return [...new Map([...left, ...right])].map(([id, { file }]) => {
    const [before, after] = [left.get(id), right.get(id)];
    return {
      path: file.path,
      kind: file.kind,
      name: isDeclaration(file) ? file.name : undefined,
      ...compareFindings(sides, before, after),
      a: before?.file ?? null,
      b: after?.file ?? null,
      tokens: (after?.file.tokens ?? 0) - (before?.file.tokens ?? 0),
    };
  });
}
