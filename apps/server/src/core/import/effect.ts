import { type Catalog, HARNESSES } from '@bindery/engine';
import type { ImportEffect, View } from '@bindery/schema';
import { UserError } from '../../system/user-error';
import type { App } from '../app';
import { compileView } from '../view/compile';
import { MAY_GUESS_PROJECT } from '../view/place';

/** What Bindery adds to a launch. A server that the harness has by itself is no gain. */
const addedBy = ({ items }: View) =>
  items
    .filter(({ inclusion, target }) => inclusion !== 'omitted' && !target?.startsWith('already in'))
    .map(({ key, tokens }) => ({ key, tokens }));

function compare(before: View, after: View): ImportEffect {
  const onlyIn = (view: View, other: View) => {
    const keys = new Set(addedBy(other).map(({ key }) => key));
    return addedBy(view).filter(({ key }) => !keys.has(key));
  };
  const known = new Set(before.diagnostics.map(({ message }) => message));
  return {
    harness: after.harness.id,
    name: after.harness.name,
    installed: after.harness.path !== null,
    tokensBefore: before.budget.total,
    tokensAfter: after.budget.total,
    gains: onlyIn(after, before),
    loses: onlyIn(before, after),
    diagnostics: after.diagnostics.filter(({ severity, message }) => severity !== 'info' && !known.has(message)),
  };
}

/** Explains each harness in `cwd` with both catalogs. Empty if a broken manifest leaves no Profile to explain. */
export function previewImportEffect(app: App, cwd: string, before: Catalog, after: Catalog): ImportEffect[] {
  const viewWith = (catalog: Catalog, harness: string) =>
    compileView(app, { cwd, harness }, MAY_GUESS_PROJECT, catalog).view;
  const effects: ImportEffect[] = [];
  try {
    for (const { id } of HARNESSES) effects.push(compare(viewWith(before, id), viewWith(after, id)));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
  return effects;
}
