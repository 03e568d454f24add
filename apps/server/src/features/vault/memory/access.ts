import { type App, compileView, type ExplainRequest, MAY_GUESS, requireLaunch } from '../../../core';
import { invalidField } from '../../../system/user-error';
import type { NoteClass } from './classes';
import { type MemoryFolder, memoryFoldersFor, type MemoryScope, profileMayRead } from './folders';

export type MemoryViewer = ExplainRequest & { readonly launch?: string };

export function readableFolders(app: App, { profile, harness, project, cwd, launch }: MemoryViewer): MemoryFolder[] {
  const compiled = compileView(app, { profile, harness, project, cwd }, MAY_GUESS);
  const session = launch === undefined ? undefined : requireLaunch(app, launch, 'launch').id;
  return memoryFoldersFor(app, { profile: compiled.profile, place: compiled.view.project }, session).filter((folder) =>
    profileMayRead(compiled, folder),
  );
}

export function chooseFolder(
  folders: readonly MemoryFolder[],
  scope: MemoryScope | undefined,
  noteClass: NoteClass,
): MemoryFolder {
  const byDefault = noteClass === 'preference' ? ['user', 'project'] : ['project', 'user'];
  const wanted = scope ? [scope] : byDefault;
  const [folder] = wanted.flatMap((one) => folders.find((candidate) => candidate.scope === one) ?? []);
  if (folder) return folder;
  throw invalidField(
    'scope',
    `There is no ${wanted[0]} scope here.`,
    'The session scope needs a launch, the project scope a registered project, and the Profile must not exclude it.',
  );
}
