import { type Host, pathFields, type SensitiveField, sensitiveFields } from '@bindery/engine';
import { type Diagnostic, keyOf, type Listed, type Mode, type Profile, WorkspacePolicy } from '@bindery/schema';
import { anchorPaths } from '../../sources/manifest';
import { BundleFolder } from './folder';
import { ApprovalPolicy, BundleManifest, Capabilities, FILES } from './format';
import { isSound, type Part, textsIn, toolsIn } from './entries';
import { checkCapabilities, checkModes } from './consistency';

export interface Bundle {
  readonly path: string;
  readonly manifest: BundleManifest | undefined;
  readonly mode: Mode;
  /** Its Profile first. Their ids start with the bundle's, so that they clash with none of the user's. */
  readonly entries: readonly (Listed & { readonly source: string })[];
  readonly approval: (ApprovalPolicy & { readonly source: string }) | undefined;
  readonly sensitive: readonly (SensitiveField & { readonly line: number | undefined })[];
  readonly diagnostics: readonly Diagnostic[];
}

/** As for a repository's file, except that the bundle was added in order to be a Profile, and `project:` lies outside it. */
function sensitiveIn(folder: BundleFolder, parts: readonly Part[]): Bundle['sensitive'] {
  return parts.flatMap((part) => {
    const key = keyOf(part.list, part.entry.id);
    const asking = (field: string, why: string, value: unknown) =>
      value === undefined ? [] : { key, field: `${key}.${field}`, at: [...part.at, field], why, value };
    const fields =
      part.list === 'profiles'
        ? [
            asking('native', "changes a harness's settings", part.entry.native),
            asking(
              'base',
              'forks one of your sessions',
              ['default', 'none'].includes(part.entry.base ?? 'none') ? undefined : part.entry.base,
            ),
            asking('waive', 'waives a check', part.entry.waive),
          ].flat()
        : [
            ...sensitiveFields(folder.host, folder.path, [part], {}, folder.ownFiles),
            ...pathFields(part).flatMap(({ value }) =>
              value.startsWith('project:') && part.list !== 'tools'
                ? asking('path', 'reads from the project', value)
                : [],
            ),
          ];
    return fields.map((field) => ({ ...field, line: folder.lineOf(part.file, field.at) }));
  });
}

/** `path` must be a real path. `mode` checks it for another mode than its own. */
export function readBundle(host: Host, path: string, mode?: Mode): Bundle {
  const folder = new BundleFolder(host, path);
  const { diagnostics } = folder;
  if (!folder.has(FILES.manifest))
    folder.report('manifest-invalid', FILES.manifest, undefined, {
      message: 'This file is missing.',
      fix: 'A bundle is a folder whose bundle.toml has at least: id = "NAME"',
    });
  const manifest = folder.read(FILES.manifest, BundleManifest);
  const checkedAs = mode ?? manifest?.mode ?? 'local';
  const tools = toolsIn(folder);
  const approval = folder.read(FILES.approval, ApprovalPolicy);
  const workspace = folder.read(FILES.sandbox, WorkspacePolicy);
  const capabilities = folder.read(FILES.capabilities, Capabilities);
  const unread = { path, manifest, mode: checkedAs, entries: [], approval: undefined, sensitive: [], diagnostics };
  if (!manifest) return unread;
  if (capabilities && !diagnostics.length)
    checkCapabilities(folder, capabilities, { manifest, approval, servers: tools.map(({ entry }) => entry.id) });
  checkModes(folder, checkedAs, tools);

  const {
    id,
    name: _name,
    version: _version,
    mode: _mode,
    instructions: _instructions,
    knowledge: _knowledge,
    ...settings
  } = manifest;
  const own = [...textsIn(folder, manifest), ...tools].filter((part) => isSound(folder, part));
  const ids = new Set<string>();
  for (const { list, entry, file, at } of own) {
    if (ids.has(keyOf(list, entry.id)))
      folder.report('duplicate-id', file, at, {
        message: `${keyOf(list, entry.id)} is declared twice.`,
        fix: 'Rename one.',
      });
    ids.add(keyOf(list, entry.id));
    // Only the bundle's own Profile is to get it.
    Object.assign(entry, { id: `${id}/${entry.id}`, global: undefined });
  }
  const profile: Profile = { id, ...settings, workspace, include: own.map(({ list, entry }) => keyOf(list, entry.id)) };
  const head: Part = { list: 'profiles', entry: profile, file: FILES.manifest, at: [] };
  if (!isSound(folder, head)) return unread;

  const parts = [head, ...own];
  const sensitive = structuredClone(sensitiveIn(folder, parts));
  anchorPaths(own, path, host.home);

  return {
    ...unread,
    sensitive,
    entries: parts.map((part) => ({ ...part, source: folder.sourceOf(part.file, part.at) })),
    approval: approval && { ...approval, source: folder.sourceOf(FILES.approval) },
  };
}
