import { findSecretFields } from '@bindery/engine';
import { fieldName, type FieldPath, type Listed, type Tool } from '@bindery/schema';
import { join } from 'node:path';
import { findEntryFaults } from '../../core';
import { documentWithoutLineNumbers } from '../../sources/document';
import type { BundleFolderReader } from './folder';
import { BUNDLE_FILE_NAMES, type BundleManifest, BundleMcpFile } from './format';

/** An entry, with the place in the bundle that declares it. */
export type BundleEntry = Listed & { readonly file: string; readonly at: FieldPath };

export function readBundleToolEntries(folder: BundleFolderReader): (BundleEntry & { list: 'tools' })[] {
  const servers = Object.entries(folder.read(BUNDLE_FILE_NAMES.mcp, BundleMcpFile)?.mcpServers ?? {});
  return servers.flatMap(([id, { type, disabled, description, autoApprove, modeCompatibility, ...mcp }]) => {
    const entry: Tool = {
      id,
      mcp: { ...mcp, ...(type === 'sse' && { transport: type }) },
      description,
      autoApprove,
      modeCompatibility,
    };
    return disabled ? [] : { list: 'tools' as const, entry, file: BUNDLE_FILE_NAMES.mcp, at: ['mcpServers', id] };
  });
}

export function readBundleTextEntries(
  folder: BundleFolderReader,
  { instructions = [], knowledge = [] }: BundleManifest,
): BundleEntry[] {
  const skills = [...folder.host.list(join(folder.path, BUNDLE_FILE_NAMES.skills))]
    .sort()
    .filter((name) => !name.startsWith('.'));
  return [
    ...(folder.has(BUNDLE_FILE_NAMES.agents)
      ? [
          {
            list: 'instructions',
            entry: { id: BUNDLE_FILE_NAMES.agents, path: BUNDLE_FILE_NAMES.agents },
            file: BUNDLE_FILE_NAMES.agents,
            at: [],
          } as const,
        ]
      : []),
    ...instructions.map((entry, index): BundleEntry => ({
      list: 'instructions',
      entry,
      file: BUNDLE_FILE_NAMES.manifest,
      at: ['instructions', index],
    })),
    ...knowledge.map((entry, index): BundleEntry => ({
      list: 'knowledge',
      entry,
      file: BUNDLE_FILE_NAMES.manifest,
      at: ['knowledge', index],
    })),
    ...skills
      .filter((id) => folder.host.stat(join(folder.path, BUNDLE_FILE_NAMES.skills, id))?.kind === 'directory')
      .map((id): BundleEntry => ({
        list: 'skills',
        entry: { id, path: join(BUNDLE_FILE_NAMES.skills, id) },
        file: join(BUNDLE_FILE_NAMES.skills, id, 'SKILL.md'),
        at: [],
      })),
  ];
}

/**
 * Reports the entry's errors, and returns whether it can be used. One that holds a secret is dropped whole, so that it
 * is shown nowhere.
 */
export function checkBundleEntry(folder: BundleFolderReader, declared: BundleEntry): boolean {
  const secrets = findSecretFields(declared.entry, (text) => folder.host.findSecrets(text));
  for (const { path, rule } of secrets)
    folder.report('secret-found', declared.file, [...declared.at, ...path.filter((name) => name !== 'mcp')], {
      message: `${fieldName(path)} seems to hold a secret (${rule}).`,
      fix: 'Refer to it as ${NAME}, in env or headers.',
    });
  const faults = findEntryFaults(documentWithoutLineNumbers(undefined), { ...declared, at: [] }).filter(
    ({ code }) => code !== 'path-relative',
  );
  for (const fault of faults)
    folder.report('manifest-invalid', declared.file, [...declared.at, ...(fault.field?.split('.') ?? [])], fault);
  return !secrets.length && !faults.length;
}
