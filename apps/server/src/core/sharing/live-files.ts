import {
  BoundedCache,
  type Declared,
  findSecretFields,
  followLinks,
  type Origin,
  PROJECT_FILE,
  type Source,
} from '@bindery/engine';
import type { Diagnostic } from '@bindery/schema';
import { dirname, join } from 'node:path';
import { LiveManifestFile } from '../../sources/live-file';
import { makePathsAbsolute, type ManifestEntryWithPath, readManifest } from '../../sources/manifest';
import { type ProjectManifest, readProjectManifest } from '../../sources/project-file';
import type { FileReadTracker } from '../../system/file-tracker';
import { wasFileJustModified } from '../../system/host';
import { type Machine, userCatalogPath } from '../../system/machine';
import { throwIfAnyFault } from '../../system/user-error';
import type { DiskCache } from '../cache/cache';
import { findEntryFaults } from '../catalog/screening';

export interface LoadedProjectFile extends ProjectManifest {
  readonly file: LiveManifestFile;
  readonly declared: readonly Declared[];
  /** Secrets in its `project`. */
  readonly faults: readonly Diagnostic[];
}

const CACHED_FILES = 64;

/** The user's catalog file and repositories' files, each read again only when its stat signature changes. */
export class LiveCatalogFiles {
  private readonly cache = new BoundedCache<{ signature: string; value: unknown }>(CACHED_FILES);

  constructor(
    private readonly machine: Machine,
    private readonly files: FileReadTracker,
    private readonly disk: DiskCache,
  ) {}

  user(): Source | undefined {
    const path = userCatalogPath(this.machine);
    return this.cached(path, () => {
      const read = LiveManifestFile.open(this.files.host, path, 'user', readManifest, (file, entries): Source => {
        makePathsAbsolute(entries, dirname(followLinks(this.files.host, path)), this.machine.home);
        return { origin: file.originAt([]), entries: this.declare(file, entries) };
      });
      const origin: Origin = { layer: 'user', source: path };
      return Array.isArray(read) ? { origin, entries: [], diagnostics: read } : read;
    });
  }

  repository(root: string): LoadedProjectFile | Diagnostic[] | undefined {
    const path = join(root, PROJECT_FILE);
    return this.cached(path, () =>
      LiveManifestFile.open(this.files.host, path, 'project', readProjectManifest, (file, manifest) => {
        const secrets = findSecretFields(manifest.project, this.files.host.findSecrets);
        const faults = file.hideSecrets(manifest.project, ['project'], secrets);
        return { ...manifest, file, faults, declared: this.declare(file, manifest.entries) };
      }),
    );
  }

  private declare(file: LiveManifestFile, entries: readonly ManifestEntryWithPath[]): Declared[] {
    const secrets = entries.map(({ entry }) => findSecretFields(entry, this.files.host.findSecrets));
    throwIfAnyFault(
      'invalid',
      entries.flatMap((placed) => findEntryFaults(file.document, placed)),
    );
    return entries.map((placed, index) => file.declare(placed, secrets[index] ?? []));
  }

  private cached<Result>(path: string, load: () => Result): Result {
    const signature = this.files.signatureOf(path);
    const known = this.cache.get(path);
    if (known?.signature === signature) return known.value as Result;

    const value = signature === 'none' ? load() : this.disk.parsingFor(path, load);
    this.cache.set(path, { signature: wasFileJustModified(signature) ? '' : signature, value });
    return value;
  }
}
