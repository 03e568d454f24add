import { dig, entriesOf, isRelative, isTable, pathFields } from '@bindery/engine';
import { type ProjectFields, ProjectFile } from '@bindery/schema';
import { normalize } from 'node:path';
import type { ParsedInputWithLines } from './document';
import {
  type ManifestEntryWithPath,
  locateManifestEntries,
  throwIfTooManyEntries,
  withoutXPrefixedKeys,
} from './manifest';
import { validateDocument } from './validate';

export interface ProjectManifest {
  readonly entries: ManifestEntryWithPath[];
  readonly project: ProjectFields;
  /** Roles that the file names and leaves for each person to bind. */
  readonly openRoles: string[];
}

export function readProjectManifest(document: ParsedInputWithLines): ProjectManifest {
  throwIfTooManyEntries(document);
  const { project = {}, ...lists } = validateDocument(ProjectFile, {
    ...document,
    value: withoutXPrefixedKeys(document.value),
  });
  const entries = locateManifestEntries(document, entriesOf(lists));
  // Written this way, a path means the same in every clone and worktree.
  for (const { value, set } of entries.flatMap(pathFields)) if (isRelative(value)) set(`project:${normalize(value)}`);
  const bindings = dig(document.value, 'project', 'bindings');
  return {
    entries,
    project,
    openRoles: Object.entries(isTable(bindings) ? bindings : {}).flatMap(([role, value]) =>
      value === null ? role : [],
    ),
  };
}
