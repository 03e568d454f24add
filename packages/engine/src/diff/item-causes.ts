// Each cause is read from the steps and reasons that the engine recorded, and from which inputs really differ.
import type { Item, Reason, Setting, Step } from '@bindery/schema';
import { asList, canonicalJson } from '../files/values';
import { compareEntries, compareItem } from './item-values';
import { cause, type CauseCode, isIncluded, isOwnServer, type Side, type Sides } from './sides';
import { isField, isFileEdited } from './values';

export interface Comparison extends Sides {
  readonly settings: readonly Setting[];
}

/** Selection never reached an item with one of these reasons, so the cause lies with what selects it elsewhere. */
const NOT_SELECTED = ['not-bound', 'not-selected', 'parent-omitted', 'overridden'];

/** The reasons for leaving an item out that have one cause, unless its entry was edited. */
const CAUSE_OF_OMISSION: Record<string, CauseCode> = {
  expired: 'session',
  'approval-needed': 'catalog',
  'load-never': 'catalog',
  'other-harness': 'harness',
  'not-projected': 'harness',
  'other-folder': 'folder',
  'env-unset': 'environment',
  'path-missing': 'file',
  'file-unreadable': 'file',
  'task-missing': 'file',
  'command-missing': 'environment',
  empty: 'file',
};

/** The fields of an entry that can bring an omission about. */
const DECIDING_FIELDS: Record<string, readonly string[]> = {
  'other-harness': ['harnesses'],
  'other-folder': ['within'],
  'load-never': ['load'],
  'secret-found': ['path', 'text', 'waive'],
  expired: [],
};
const SOURCE_FIELDS = ['path', 'text', 'task', 'value', 'mcp', 'native', 'cli', 'load', 'unlessLoaded', 'fillsGap'];

const stepsOf = (item: Item | undefined, keep: (step: Step) => boolean) => (item?.provenance ?? []).filter(keep);
const sessionSteps = (item: Item) => stepsOf(item, ({ layer, action }) => layer === 'session' && action !== 'expired');
const declarationOf = (item: Item) =>
  item.provenance.findLast(
    ({ action, via, field, overridden }) =>
      ['declared', 'set', 'bound'].includes(action) && !via && !field && !overridden,
  );

function entryEdited(item: Item): Reason {
  const { source = 'catalog', action } = declarationOf(item) ?? {};
  if (action !== 'declared') return cause('catalog', `${action} by ${source}`);
  return cause('catalog', `its entry was edited${source === 'catalog' ? '' : ` in ${source.replace(/:\d+$/, '')}`}`);
}

/** A selector that both Profiles have acts on one side only if the entry differs. */
const causeOfSelector = ({ view }: Side, list: string, step: Step | undefined): CauseCode =>
  asList(view.inputs?.profile[list]).includes(step?.detail) ? 'catalog' : 'profile';

/** For an item that a feature makes for one View. */
function whyOffered({ a, b, settings, harnessDiffers, folderDiffers }: Comparison, item: Item): Reason {
  const name = [a, b].map(({ view }) => view.inputs?.items[item.key]?.profileField).find(Boolean);
  const setting = settings.find((one) => name && isField(one, name));
  if (setting) return cause('profile', `the Profile's ${setting.field} differs`);
  const { layer } = declarationOf(item) ?? {};
  const { message } = item.reason;
  if (layer === 'session') return cause('session', message);
  if (layer === 'profile' && a.view.profile.id !== b.view.profile.id)
    return cause('profile', 'each Profile has its own');
  if (harnessDiffers) return cause('harness', 'each harness has its own');
  const isOtherProjects = layer === 'project' && a.view.project.id !== b.view.project.id;
  if (isOtherProjects || (folderDiffers && !item.path)) return cause('folder', 'each folder has its own');
  if (item.path) return cause('file', `${item.path} differs`);
  return cause(layer === 'profile' ? 'profile' : 'catalog', message);
}

/** A reason is one side's, so between two harnesses it has to say whose. */
function whyHarnessOmits({ reason, key }: Item, here: Side, there: Side): Reason {
  const [has, lacks] = [here.view.harness.name, there.view.harness.name];
  const { code, message } = reason;
  if (code === 'already-loaded')
    return cause('harness', `${lacks} loads it by itself, and ${has} gets it from Bindery`);
  const why = message.includes(lacks) || message.includes(has) ? message : `on ${lacks}, ${message}`;
  return cause('harness', isOwnServer(here.items.get(key)) ? `${has} has it by itself; ${why}` : why);
}

function whyOmitted(sides: Comparison, absent: Item, here: Side, there: Side): Reason {
  const { code, message } = absent.reason;
  if (code === 'excluded')
    return cause(causeOfSelector(here, 'exclude', stepsOf(absent, ({ action }) => action === code)[0]), message);
  // A feature makes its entry anew for each View, so a difference in that is nobody's edit.
  const deciding = absent.offered ? [] : (DECIDING_FIELDS[code] ?? SOURCE_FIELDS);
  if (compareEntries(sides, absent.key).some((value) => deciding.some((name) => isField(value, name))))
    return cause('catalog', message);
  if (message.startsWith("the Profile's switchOff") && !sides.harnessDiffers) return cause('profile', message);
  const known = CAUSE_OF_OMISSION[code];
  // Only what Bindery sends is held back for a missing program or variable.
  if (sides.harnessDiffers && (known === 'harness' || isOwnServer(here.items.get(absent.key))))
    return whyHarnessOmits(absent, here, there);
  // Beside an item that was added, "the file does not exist" would read as true now.
  const isOfFirstSide = there === sides.a && (known === 'file' || known === 'environment');
  if (known) return cause(known, isOfFirstSide ? `on the first side, ${message}` : message);
  const namesRival = ({ key }: Item) => message.endsWith(` ${key}`) || message.startsWith(`${key} `);
  const rival = there.view.items.find((one) => namesRival(one) && isIncluded(one));
  if (rival && !isIncluded(here.items.get(rival.key))) return { ...whyOnlyHere(sides, rival, there, here), message };
  // The rest depend on what the harness has by itself.
  if (sides.harnessDiffers) return whyHarnessOmits(absent, here, there);
  if (sides.folderDiffers) return cause('folder', message);
  return cause(sides.settings.some(({ field }) => field === 'native') ? 'profile' : 'file', message);
}

/** What came along with another item has that item's cause. */
function whyBrought(sides: Comparison, via: string | undefined, here: Side, there: Side): Reason | undefined {
  const parent = here.items.get(via ?? '');
  const other = there.items.get(via ?? '');
  if (!isIncluded(parent)) return undefined;
  if (!isIncluded(other)) return whyOnlyHere(sides, parent, here, there);
  const isRebound = parent.kind === 'binding' && compareItem(sides, parent.key).length > 0;
  return isRebound ? whyChanged(sides, parent.key) : undefined;
}

/** Why `item` is in the View `here`, and not `there`. */
export function whyOnlyHere(sides: Comparison, item: Item, here: Side, there: Side): Reason {
  const absent = there.items.get(item.key);
  if (absent && !NOT_SELECTED.includes(absent.reason.code)) return whyOmitted(sides, absent, here, there);
  if (item.offered) return whyOffered(sides, item);
  const brought = item.provenance.map(({ via }) => whyBrought(sides, via, here, there)).find(Boolean);
  if (brought) return brought;
  const { code, message } = item.reason;
  const [inclusion] = stepsOf(item, ({ layer, action }) => layer === 'profile' && action === 'selected');
  if (inclusion && inclusion.detail !== 'global' && !inclusion.via)
    return cause(causeOfSelector(there, 'include', inclusion), `${inclusion.source} includes ${inclusion.detail}`);
  if (code === 'overlay') return cause('session', message);
  if (code !== 'global' && sides.a.view.project.id !== sides.b.view.project.id) return cause('folder', message);
  return cause('catalog', code === 'global' ? 'its entry is global' : message);
}

function whySessionDiffers(a: Item, b: Item, fields: readonly { field: string }[]): Reason | undefined {
  const effects = (item: Item) => sessionSteps(item).filter(({ via }) => !via);
  const [before, after] = [a, b].map((item) =>
    canonicalJson(effects(item).map(({ value, action }) => value ?? action)),
  );
  const last = [...effects(a), ...effects(b)].at(-1);
  // A binding's note and lists are in no step.
  const isOverlaid = fields.length > 0 && [a, b].some((item) => declarationOf(item)?.layer === 'session');
  if (!last || (before === after && !isOverlaid)) return undefined;
  return cause('session', last.action === 'selected' && last.detail ? last.detail : `changed by ${last.source}`);
}

function whyDeferralDiffers(sides: Sides, a: Item, b: Item): Reason | undefined {
  const [before, after] = [a, b].map((item) => stepsOf(item, ({ action }) => action === 'deferred')[0]);
  const step = before ?? after;
  if (!step || (before && after)) return undefined;
  return cause(causeOfSelector(before ? sides.b : sides.a, 'onDemand', step), `${step.source} defers ${step.detail}`);
}

/** An instruction's heading names the resources that bring it. */
function whyParentsDiffer(sides: Comparison, item: Item, here: Side, there: Side): Reason | undefined {
  const others = there.items.get(item.key)?.provenance ?? [];
  const via = stepsOf(item, (step) => Boolean(step.via) && !others.some((other) => other.via === step.via))[0]?.via;
  return via ? (whyBrought(sides, via, here, there) ?? cause('catalog', `comes with ${via}`)) : undefined;
}

/** A launch of an earlier release kept no entry, so an edit to it cannot be told from a change in what it refers to. */
function whyUnrecordedChanged(a: Item, b: Item): Reason {
  if (b.fromFile && a.path === b.path) return cause('file', `${b.path} or its entry was edited`);
  const isDeclared = declarationOf(b)?.action === 'declared';
  return isDeclared ? cause('catalog', 'its entry, or something that it refers to, has changed') : entryEdited(b);
}

/** Why an item that both Views have differs. */
export function whyChanged(sides: Comparison, key: string): Reason {
  const [a, b] = [sides.a.items.get(key), sides.b.items.get(key)] as [Item, Item];
  const fields = compareEntries(sides, key);
  const chosen = whySessionDiffers(a, b, fields) ?? whyDeferralDiffers(sides, a, b);
  if (chosen) return chosen;
  if (b.offered) return whyOffered(sides, b);
  if (fields.length) return entryEdited(b);
  const [before, after] = [sides.a, sides.b].map(({ view }) => view.inputs?.items[key]);
  if (isFileEdited(before, after)) return cause('file', `${b.path} was edited`);
  const brought =
    b.kind === 'instruction' &&
    (whyParentsDiffer(sides, a, sides.a, sides.b) ?? whyParentsDiffer(sides, b, sides.b, sides.a));
  if (brought) return brought;
  if (sides.harnessDiffers) return cause('harness', 'each harness gets it in its own way');
  if (!before || !after) return whyUnrecordedChanged(a, b);
  if (sides.folderDiffers) return cause('folder', 'it depends on the folder');
  // A folder of documents, a task's file or another harness's configuration, of which no hash is kept.
  if (b.path && !after.file) return cause('file', `${b.path} was edited`);
  // Bindery cuts what the model would get twice, and what does not fit.
  const cut = 'it is cut to suit the rest of the View';
  if (sides.settings.some((setting) => setting.cause === 'profile')) return cause('profile', cut);
  const hasOtherEntries = sides.b.view.items.some(
    (item) => isIncluded(item) && (!isIncluded(sides.a.items.get(item.key)) || compareEntries(sides, item.key).length),
  );
  return cause(hasOtherEntries ? 'catalog' : 'file', cut);
}
