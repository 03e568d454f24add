import { withTilde } from '@bindery/engine';
import {
  commandLine,
  describeSize,
  describeStep,
  describeSupport,
  type Item,
  plural,
  problemCount,
  type Step,
  unlistedIn,
  type View,
} from '@bindery/schema';
import { diagnosticLines } from './diagnostics-text';
import { nativeRow, shortPath, type Whereabouts } from './native-text';
import { type Cell, indented, inert, type Paint, PLAIN, section, table } from './terminal';

export interface TextOptions {
  readonly home: string;
  readonly paint?: Paint;
  /** Add the exact text and command. */
  readonly content?: boolean;
  /** Trace each item step by step. */
  readonly detailed?: boolean;
}

const isIncluded = ({ inclusion }: Item) => inclusion !== 'omitted';

export function verdict(view: View, home: string): string {
  const { profile, harness, project, diagnostics } = view;
  return inert(
    `${profile.id} on ${harness.name} in ${project.id ?? withTilde(project.cwd, home)}: ${describeSize(view)}, ${problemCount(diagnostics)}.`,
  );
}

function stepRow(step: Step, paint: Paint): Cell[] {
  const text = describeStep(step);
  return [[step.layer, paint.dim], step.source, step.overridden ? [`${text} (overridden)`, paint.strikethrough] : text];
}

function trace(item: Item, paint: Paint): string[] {
  const target = [item.target, item.nativeName && `as ${item.nativeName}`, item.enforced === false && '(not enforced)']
    .filter(Boolean)
    .join(' ');
  const rows = [
    ...item.provenance.map((step) => stepRow(step, paint)),
    ...(item.target ? [[['target', paint.dim] as const, '', target]] : []),
  ];
  return [
    ...section(paint, `${item.key} is ${item.inclusion}: ${item.reason.message}`, table(rows)),
    ...(item.text ? ['', ...indented(item.text)] : []),
  ];
}

function overview(view: View, paint: Paint): string[] {
  const { items, plan, budget, rules = [] } = view;
  const included = items
    .filter(isIncluded)
    .map((item): Cell[] => [
      item.key,
      item.inclusion === 'always' ? ['always', paint.green] : [item.inclusion, paint.cyan],
      item.tokens ? String(item.tokens) : '-',
      `${item.reason.message}${item.enforced === false ? ' (not enforced)' : ''}${item.localOnly ? ' (local only)' : ''}`,
      [`→ ${item.target}${item.nativeName ? ` as ${item.nativeName}` : ''}`, paint.dim],
    ]);
  const left = items.filter((item) => !isIncluded(item));
  const unlisted = unlistedIn(view);
  return [
    ...section(paint, 'From Bindery', table(included, [2])),
    ...section(paint, 'Omitted', [
      ...table(left.map(({ key, reason }) => [[key, paint.dim], reason.message])),
      ...(unlisted > 0 ? [`  and ${plural(unlisted, 'more entry', 'more entries')} that nothing refers to`] : []),
    ]),
    ...section(
      paint,
      'Tool definitions, as measured',
      table(
        budget.servers.flatMap(({ key, measured }) =>
          measured ? [[key, String(measured.tokens), `tokens for ${plural(measured.tools.length, 'tool')}`]] : [],
        ),
        [1],
      ),
    ),
    ...section(
      paint,
      'Permissions added',
      table(plan.grants.map(({ item, access, subject }) => [item, access, subject])),
    ),
    ...section(
      paint,
      'Limits asked for',
      table(
        rules.map(({ rule, enforced, detail }) => [
          rule,
          enforced ? ['enforced by the harness', paint.green] : ['not enforced', paint.yellow],
          detail,
        ]),
      ),
    ),
  ];
}

function contents({ plan, native }: View, where: Whereabouts, paint: Paint): string[] {
  return [
    ...section(paint, 'Text from Bindery', plan.text ? indented(plan.text) : []),
    ...native.flatMap(({ path, content }) =>
      section(paint, `Text from ${shortPath(path, where)}`, content ? indented(content) : []),
    ),
    ...section(paint, 'Command', plan.args ? indented(commandLine(plan)) : []),
  ];
}

export function explainText(view: View, { home, paint = PLAIN, content, detailed }: TextOptions): string {
  const { project, digest, diagnostics, waived, withheld } = view;
  const where = { home, root: project.root };
  const waivers = waived.map(({ code, waiver }) => [
    code,
    waiver.at,
    `by ${waiver.source}${waiver.reason ? `: ${waiver.reason}` : ''}`,
  ]);
  const lines = [
    paint.bold(detailed ? inert(`${view.profile.id} on ${view.harness.name}`) : verdict(view, home)),
    paint.dim(inert(`${withTilde(project.cwd, home)} (${project.reason.message}), digest ${digest.slice(0, 15)}`)),
    ...section(
      paint,
      diagnostics.some(({ severity }) => severity !== 'info') ? 'Problems' : 'Notes',
      diagnosticLines(diagnostics, paint),
    ),
    ...(detailed ? view.items.flatMap((item) => trace(item, paint)) : overview(view, paint)),
    ...section(
      paint,
      `Loaded by ${view.harness.name} itself`,
      table(
        view.native.map((file) => nativeRow(file, where, paint)),
        [2],
      ),
    ),
    ...section(paint, 'Waived', table(waivers)),
    ...(detailed ? [] : ['', paint.dim(`${view.harness.name} takes ${describeSupport(view.harness.support)}.`)]),
    ...(content ? contents(view, where, paint) : []),
    ...(withheld ? ['', paint.dim(withheld)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
