import { type App, compileView, type ExplainRequest, MAY_GUESS, requireLaunch } from '../../../core';
import { invalidField } from '../../../system/user-error';
import type { NoteClass } from './classes';
import { isOpenTo, type MemoryFolder, memoryFoldersFor, type Scope } from './folders';

export type MemoryReader = ExplainRequest & { readonly launch?: string };

export function readableFolders(app: App, { profile, harness, project, cwd, launch }: MemoryReader): MemoryFolder[] {
  const compiled = compileView(app, { profile, harness, project, cwd }, MAY_GUESS);
  const session = launch === undefined ? undefined : requireLaunch(app, launch, 'launch').id;
  return memoryFoldersFor(app, { profile: compiled.profile, place: compiled.view.project }, session).filter((memory) =>
    isOpenTo(compiled, memory),
  );
}

export function chooseFolder(
  memories: readonly MemoryFolder[],
  scope: Scope | undefined,
  noteClass: NoteClass,
): MemoryFolder {
  const byDefault = noteClass === 'preference' ? ['user', 'project'] : ['project', 'user'];
  const wanted = scope ? [scope] : byDefault;
  const [memory] = wanted.flatMap((one) => memories.find((candidate) => candidate.scope === one) ?? []);
  if (memory) return memory;
  throw invalidField(
    'scope',
    `There is no ${wanted[0]} scope here.`,
    'The session scope needs a launch, the project scope a registered project, and the Profile must not exclude it.',
  );
}
