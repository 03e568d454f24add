import { asTable, dig, hashOf, isTable, type Table, withoutBom } from '@bindery/engine';
import { parse, type ParseError } from 'jsonc-parser';
import type { NewFileTextOrRefusal } from './edits';
import { findJsonComments, withoutJsonProperty, withJsonProperty } from './json-edits';

// Hosts add these fields to Bindery's entries, so a change to them does not count as an edit by the user.
const SWITCH_FIELDS = ['disabled', 'enabled', 'disabledTools', 'timeout'];
export const SERVER_LOGIN_FIELDS = ['oauth', 'oauthClient', 'metadata'];
const HOST_FIELDS = [...SWITCH_FIELDS, ...SERVER_LOGIN_FIELDS, 'autoApprove', 'alwaysAllow'];

const fieldsOf = (entry: unknown, keep: (field: string) => boolean): Table =>
  Object.fromEntries(Object.entries(asTable(entry)).filter(([field]) => keep(field)));

export const withoutHostAddedFields = (entry: unknown): unknown =>
  isTable(entry) ? fieldsOf(entry, (field) => !HOST_FIELDS.includes(field)) : entry;

export const hashOfServerEntry = (entry: unknown): string => hashOf(withoutHostAddedFields(entry));

function withHostFields(entry: unknown, present: unknown): Table {
  const isSameServer = ['command', 'args', 'url', 'serverUrl'].every(
    (field) => JSON.stringify(dig(entry, field)) === JSON.stringify(dig(present, field)),
  );
  // A login or an approval was given to one server, and must not pass to another that takes its name.
  const kept = isSameServer ? HOST_FIELDS : SWITCH_FIELDS;
  return {
    ...asTable(entry),
    ...fieldsOf(present, (field) => kept.includes(field) && dig(entry, field) === undefined),
  };
}

export const parseMcpServersFromJson = (text: string | undefined, key: string): Table =>
  asTable(dig(parse(withoutBom(text ?? '')), ...key.split('.')));

function hasExpectedForm(text: string, path: readonly string[]): boolean {
  const errors: ParseError[] = [];
  const values: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const tables = [values, ...path.map((_, index) => dig(values, ...path.slice(0, index + 1)))];
  return !errors.length && tables.every((value) => value === undefined || isTable(value));
}

/** Bindery's own servers in a JSON file, whose comments and other keys stay. `written` has the hash of each as last written. */
export function editMcpServersInJson(
  current: string | undefined,
  key: string,
  wanted: Table,
  written: Readonly<Record<string, string>>,
): NewFileTextOrRefusal & { owned?: Record<string, string> } {
  const bom = current?.startsWith('\uFEFF') ? '\uFEFF' : '';
  const original = (current ?? '').slice(bom.length);
  const table = key.split('.');
  if (!hasExpectedForm(original, table)) return { refusal: 'it is not valid JSON of the expected form. Repair it' };

  const servers = parseMcpServersFromJson(original, key);
  const owned: Record<string, string> = {};
  let text = original;
  for (const name of new Set([...Object.keys(written), ...Object.keys(wanted)])) {
    const present = dig(servers, name);
    const next = Object.hasOwn(wanted, name) ? withHostFields(wanted[name], present) : undefined;
    const then = dig(written, name);
    const same = hashOf([present]) === hashOf([next]);
    if (!same && present !== undefined && hashOfServerEntry(present) !== then)
      return {
        refusal: `its server "${name}" ${then ? 'has been edited since Bindery wrote it' : 'is not from Bindery'}. Rename or remove it`,
      };
    // If the user already has an identical entry, Bindery does not record it as its own.
    if (next && (!same || then)) owned[name] = hashOfServerEntry(next);
    if (same) continue;
    const comments = findJsonComments(text);
    text = next ? withJsonProperty(text, [...table, name], next) : withoutJsonProperty(text, [...table, name]);
    if (findJsonComments(text) < comments)
      return { refusal: `its server "${name}" holds a comment that would be lost. Move it` };
    if (JSON.stringify(dig(parseMcpServersFromJson(text, key), name)) !== JSON.stringify(next))
      return { refusal: `it has "${key}" or "${name}" twice. Keep one` };
  }
  return { text: text === original ? current : bom + text, owned };
}
