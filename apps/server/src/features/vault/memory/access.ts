import { type App, compileView, type ExplainRequest, MAY_GUESS_PROJECT, requireLaunch } from '../../../core';
import { invalidFieldError } from '../../../system/user-error';
import type { NoteClass } from './classes';
import { type MemoryFolder, memoryFoldersFor, type MemoryScope, profileMayReadMemoryScope } from './folders';

export type MemoryAccessRequest = ExplainRequest & { readonly launch?: string };

export function readableMemoryFolders(
  app: App,
  { profile, harness, project, cwd, launch }: MemoryAccessRequest,
): MemoryFolder[] {
  const compiled = compileView(app, { profile, harness, project, cwd }, MAY_GUESS_PROJECT);
  const session = launch === undefined ? undefined : requireLaunch(app, launch, 'launch').id;
  return memoryFoldersFor(app, { profile: compiled.profile, place: compiled.view.project }, session).filter((folder) =>
    profileMayReadMemoryScope(compiled, folder),
  );
}

export function chooseMemoryFolderForNote(
  folders: readonly MemoryFolder[],
  scope: MemoryScope | undefined,
  noteClass: NoteClass,
): MemoryFolder {
  const byDefault = noteClass === 'preference' ? ['user', 'project'] : ['project', 'user'];
  const wanted = scope ? [scope] : byDefault;
  const [folder] = wanted.flatMap((one) => folders.find((candidate) => candidate.scope === one) ?? []);
  if (folder) return folder;
  throw invalidFieldError(
    'scope',
    `There is no ${wanted[0]} scope here.`,
    'The session scope needs a launch, the project scope a registered project, and the Profile must not exclude it.',
  );
}
