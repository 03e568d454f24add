// The lists of an explanation, as rows.
import {
  isSwitchedOff,
  type Item,
  NATIVE_NOUNS,
  type NativeFile,
  otherRouteOf,
  plural,
  unlistedIn,
  type View,
} from '@bindery/schema';
import { nativeFileTableRow, type HomeAndProjectRoot, shortenPath, shortenPathsInText } from './native-text';
import type { TableCell, TerminalPainter } from './terminal';

export interface ExplainRowList {
  readonly heading: string;
  readonly rows: readonly (readonly TableCell[])[];
  /** The columns that hold numbers. */
  readonly right?: readonly number[];
  /** For a list that is also in the summary: the widest that each column may be there. */
  readonly briefWidths?: readonly number[];
}

const includedRow = (item: Item, paint: TerminalPainter): TableCell[] => [
  item.key,
  item.inclusion === 'always' ? ['always', paint.green] : [item.inclusion, paint.cyan],
  item.tokens ? String(item.tokens) : '-',
  `${item.reason.message}${item.enforced === false ? ' (not enforced)' : ''}${item.localOnly ? ' (local only)' : ''}`,
  [`→ ${item.target}${item.nativeName ? ` as ${item.nativeName}` : ''}`, paint.dim],
];

const offRow = (
  { kind, name, path, plugin, saved }: NativeFile,
  where: HomeAndProjectRoot,
  paint: TerminalPainter,
): TableCell[] => [
  `${NATIVE_NOUNS[kind]} ${name ?? shortenPath(path, where)}`,
  ['off', paint.dim],
  saved ? `saves ${plural(saved, 'token')}` : '',
  [plugin && kind !== 'plugin' ? `plugin ${plugin}` : '', paint.dim],
];

export function buildExplainRowLists(view: View, where: HomeAndProjectRoot, paint: TerminalPainter): ExplainRowList[] {
  const { items, native, plan, budget, waived, harness, rules = [] } = view;
  const left = items
    .filter(({ inclusion }) => inclusion === 'omitted')
    .map((item) => ({ ...item, route: otherRouteOf(item, view) }));
  const unlisted = unlistedIn(view);
  return [
    {
      heading: 'From Bindery',
      // These two may be thousands of rows, which the summary never asks for.
      get rows() {
        return items.filter(({ inclusion }) => inclusion !== 'omitted').map((item) => includedRow(item, paint));
      },
      right: [2],
    },
    {
      heading: `Loaded by ${harness.name} itself`,
      get rows() {
        return native.filter((file) => !isSwitchedOff(file)).map((file) => nativeFileTableRow(file, where, paint));
      },
      right: [2],
    },
    {
      heading: 'Switched off by the Profile',
      rows: native
        .filter(isSwitchedOff)
        .sort((a, b) => (b.saved ?? 0) - (a.saved ?? 0))
        .map((file) => offRow(file, where, paint)),
      briefWidths: [44, 3, 20, 25],
    },
    {
      heading: 'In the catalog, and reaching the model another way',
      rows: left.flatMap(({ key, route }) => (route ? [[key, shortenPathsInText(route, where)]] : [])),
    },
    {
      heading: 'Tool definitions, as measured',
      rows: budget.servers.flatMap(({ key, measured }) =>
        measured ? [[key, String(measured.tokens), `tokens for ${plural(measured.tools.length, 'tool')}`]] : [],
      ),
      right: [1],
      briefWidths: [56, 10, 28],
    },
    {
      heading: 'Permissions added',
      rows: plan.grants.map(({ item, access, subject }) => [item, access, subject]),
      briefWidths: [32, 4, 58],
    },
    {
      heading: 'Limits asked for',
      rows: rules
        .toSorted((a, b) => Number(a.enforced) - Number(b.enforced))
        .map(({ rule, enforced, detail }) => [
          rule,
          enforced ? ['enforced by the harness', paint.green] : ['not enforced', paint.yellow],
          detail,
        ]),
      briefWidths: [28, 23, 43],
    },
    {
      heading: 'Omitted',
      rows: [
        ...left
          .filter(({ route }) => !route)
          .map(({ key, reason }): TableCell[] => [[key, paint.dim], shortenPathsInText(reason.message, where)]),
        ...(unlisted > 0 ? [[plural(unlisted, 'more entry', 'more entries'), 'nothing refers to them']] : []),
      ],
      briefWidths: [36, 60],
    },
    {
      heading: 'Waived',
      rows: waived.map(({ code, waiver }) => [
        code,
        waiver.at,
        `by ${waiver.source}${waiver.reason ? `: ${waiver.reason}` : ''}`,
      ]),
    },
  ];
}
