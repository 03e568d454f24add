import { type Host, pathFields, type SensitiveField, sensitiveFields } from '@bindery/engine';
import { type Diagnostic, keyOf, type Listed, type Mode, type Profile } from '@bindery/schema';
import { makePathsAbsolute } from '../../sources/manifest';
import { WorkspacePolicy } from '../workspaces';
import { checkBundleCapabilities, checkBundleModes } from './consistency';
import { type BundleEntry, checkBundleEntry, readBundleTextEntries, readBundleToolEntries } from './entries';
import { BundleFolderReader } from './folder';
import { ApprovalPolicy, BUNDLE_FILE_NAMES, BundleManifest, BundleCapabilities } from './format';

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

/**
 * The fields that need approval. The rules are those for a repository's file, except that a bundle may declare its
 * Profile freely, and needs approval for a `project:` path.
 */
function sensitiveIn(folder: BundleFolderReader, declarations: readonly BundleEntry[]): Bundle['sensitive'] {
  return declarations.flatMap((declared) => {
    const key = keyOf(declared.list, declared.entry.id);
    const needsApproval = (field: string, why: string, value: unknown) =>
      value === undefined ? [] : { key, field: `${key}.${field}`, at: [...declared.at, field], why, value };
    const fields =
      declared.list === 'profiles'
        ? [
            needsApproval('native', "changes a harness's settings", declared.entry.native),
            needsApproval(
              'base',
              'forks one of your sessions',
              ['default', 'none'].includes(declared.entry.base ?? 'none') ? undefined : declared.entry.base,
            ),
            needsApproval('waive', 'waives a check', declared.entry.waive),
          ].flat()
        : [
            ...sensitiveFields(folder.host, folder.path, [declared], {}, folder.ownFiles),
            ...pathFields(declared).flatMap(({ value }) =>
              value.startsWith('project:') && declared.list !== 'tools'
                ? needsApproval('path', 'reads from the project', value)
                : [],
            ),
          ];
    return fields.map((field) => ({ ...field, line: folder.lineOf(declared.file, field.at) }));
  });
}

/** `path` must be a real path. With `mode`, the bundle is checked for that mode instead of its own. */
export function readBundle(host: Host, path: string, mode?: Mode): Bundle {
  const folder = new BundleFolderReader(host, path);
  const { diagnostics } = folder;
  if (!folder.has(BUNDLE_FILE_NAMES.manifest))
    folder.report('manifest-invalid', BUNDLE_FILE_NAMES.manifest, undefined, {
      message: 'This file is missing.',
      fix: 'A bundle is a folder whose bundle.toml has at least: id = "NAME"',
    });
  const manifest = folder.read(BUNDLE_FILE_NAMES.manifest, BundleManifest);
  const checkedAs = mode ?? manifest?.mode ?? 'local';
  const tools = readBundleToolEntries(folder);
  const approval = folder.read(BUNDLE_FILE_NAMES.approval, ApprovalPolicy);
  const workspace = folder.read(BUNDLE_FILE_NAMES.sandbox, WorkspacePolicy);
  const capabilities = folder.read(BUNDLE_FILE_NAMES.capabilities, BundleCapabilities);
  const withoutEntries = {
    path,
    manifest,
    mode: checkedAs,
    entries: [],
    approval: undefined,
    sensitive: [],
    diagnostics,
  };
  if (!manifest) return withoutEntries;
  if (capabilities && !diagnostics.length)
    checkBundleCapabilities(folder, capabilities, { manifest, approval, servers: tools.map(({ entry }) => entry.id) });
  checkBundleModes(folder, checkedAs, tools);

  const {
    id,
    name: _name,
    version: _version,
    mode: _mode,
    instructions: _instructions,
    knowledge: _knowledge,
    ...settings
  } = manifest;
  const own = [...readBundleTextEntries(folder, manifest), ...tools].filter((declared) =>
    checkBundleEntry(folder, declared),
  );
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
  const head: BundleEntry = { list: 'profiles', entry: profile, file: BUNDLE_FILE_NAMES.manifest, at: [] };
  if (!checkBundleEntry(folder, head)) return withoutEntries;

  const declarations = [head, ...own];
  const sensitive = structuredClone(sensitiveIn(folder, declarations));
  makePathsAbsolute(own, path, host.home);

  return {
    ...withoutEntries,
    sensitive,
    entries: declarations.map((declared) => ({ ...declared, source: folder.sourceOf(declared.file, declared.at) })),
    approval: approval && { ...approval, source: folder.sourceOf(BUNDLE_FILE_NAMES.approval) },
  };
}
