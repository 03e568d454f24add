import {
  BoundedCache,
  type Declared,
  findSecretFields,
  followLinks,
  type Host,
  type Origin,
  PROJECT_FILE,
  type Source,
} from '@bindery/engine';
import type { Diagnostic } from '@bindery/schema';
import { dirname, join } from 'node:path';
import { LiveFile } from '../../sources/live-file';
import { anchorPaths, type LocatedEntry, readManifest } from '../../sources/manifest';
import { type ProjectManifest, readProjectManifest } from '../../sources/project-file';
import { isUnsettled, statSignature } from '../../system/host';
import { type Machine, userCatalogPath } from '../../system/machine';
import type { Scanner } from '../../system/scanner';
import { throwIfAny } from '../../system/user-error';
import { entryFaults } from '../catalog/screening';

export interface RepositoryFile extends ProjectManifest {
  readonly file: LiveFile;
  readonly declared: readonly Declared[];
  /** Secrets in its `project`. */
  readonly faults: readonly Diagnostic[];
}

const CACHED_FILES = 64;

/** The user's catalog file and repositories' files, each read again only when its stat signature changes. */
export class LiveFiles {
  private readonly cache = new BoundedCache<{ signature: string; loading: Promise<unknown> }>(CACHED_FILES);

  constructor(
    private readonly machine: Machine,
    private readonly host: Host,
    private readonly scanner: Scanner,
  ) {}

  user(): Promise<Source | undefined> {
    const path = userCatalogPath(this.machine);
    return this.cached(path, async () => {
      const read = await LiveFile.open(this.host, path, 'user', async (file): Promise<Source> => {
        const entries = readManifest(file.document);
        anchorPaths(entries, dirname(followLinks(this.host, path)), this.machine.home);
        return { origin: file.originAt([]), entries: await this.declare(file, entries) };
      });
      const origin: Origin = { layer: 'user', source: path };
      return Array.isArray(read) ? { origin, entries: [], diagnostics: read } : read;
    });
  }

  repository(root: string): Promise<RepositoryFile | Diagnostic[] | undefined> {
    const path = join(root, PROJECT_FILE);
    return this.cached(path, () =>
      LiveFile.open(this.host, path, 'project', async (file) => {
        const manifest = readProjectManifest(file.document);
        const secrets = await this.scanner.around((findSecrets) => findSecretFields(manifest.project, findSecrets));
        const faults = file.hideSecrets(manifest.project, ['project'], secrets);
        return { ...manifest, file, faults, declared: await this.declare(file, manifest.entries) };
      }),
    );
  }

  private async declare(file: LiveFile, entries: readonly LocatedEntry[]): Promise<Declared[]> {
    const secrets = await this.scanner.around((findSecrets) =>
      entries.map(({ entry }) => findSecretFields(entry, findSecrets)),
    );
    throwIfAny(
      'invalid',
      entries.flatMap((placed) => entryFaults(file.document, placed)),
    );
    return entries.map((placed, index) => file.declare(placed, secrets[index] ?? []));
  }

  private cached<Result>(path: string, load: () => Promise<Result>): Promise<Result> {
    const signature = statSignature(path);
    const known = this.cache.get(path);
    if (known?.signature === signature) return known.loading as Promise<Result>;

    const loading = load();
    this.cache.set(path, { signature: isUnsettled(signature) ? '' : signature, loading });
    return loading;
  }
}
