import { findSecretFields } from '@bindery/engine';
import { fieldName, type FieldPath, type Listed, type Tool } from '@bindery/schema';
import { join } from 'node:path';
import { entryFaults } from '../../core';
import { unlocated } from '../../sources/document';
import type { BundleFolder } from './folder';
import { type BundleManifest, FILES, McpFile } from './format';

/** An entry, with the place in the bundle that declares it. */
export type Part = Listed & { readonly file: string; readonly at: FieldPath };

export function toolsIn(folder: BundleFolder): (Part & { list: 'tools' })[] {
  const servers = Object.entries(folder.read(FILES.mcp, McpFile)?.mcpServers ?? {});
  return servers.flatMap(([id, { type, disabled, description, autoApprove, modeCompatibility, ...mcp }]) => {
    const entry: Tool = {
      id,
      mcp: { ...mcp, ...(type === 'sse' && { transport: type }) },
      description,
      autoApprove,
      modeCompatibility,
    };
    return disabled ? [] : { list: 'tools' as const, entry, file: FILES.mcp, at: ['mcpServers', id] };
  });
}

export function textsIn(folder: BundleFolder, { instructions = [], knowledge = [] }: BundleManifest): Part[] {
  const skills = [...folder.host.list(join(folder.path, FILES.skills))].sort().filter((name) => !name.startsWith('.'));
  return [
    ...(folder.has(FILES.agents)
      ? [{ list: 'instructions', entry: { id: FILES.agents, path: FILES.agents }, file: FILES.agents, at: [] } as const]
      : []),
    ...instructions.map((entry, index): Part => ({
      list: 'instructions',
      entry,
      file: FILES.manifest,
      at: ['instructions', index],
    })),
    ...knowledge.map((entry, index): Part => ({
      list: 'knowledge',
      entry,
      file: FILES.manifest,
      at: ['knowledge', index],
    })),
    ...skills
      .filter((id) => folder.host.stat(join(folder.path, FILES.skills, id))?.kind === 'directory')
      .map((id): Part => ({
        list: 'skills',
        entry: { id, path: join(FILES.skills, id) },
        file: join(FILES.skills, id, 'SKILL.md'),
        at: [],
      })),
  ];
}

/** An entry that holds a secret is dropped whole, so that it is shown nowhere. */
export function isSound(folder: BundleFolder, part: Part): boolean {
  const secrets = findSecretFields(part.entry, (text) => folder.host.findSecrets(text));
  for (const { path, rule } of secrets)
    folder.report('secret-found', part.file, [...part.at, ...path.filter((name) => name !== 'mcp')], {
      message: `${fieldName(path)} seems to hold a secret (${rule}).`,
      fix: 'Refer to it as ${NAME}, in env or headers.',
    });
  const faults = entryFaults(unlocated(undefined), { ...part, at: [] }).filter(({ code }) => code !== 'path-relative');
  for (const fault of faults)
    folder.report('manifest-invalid', part.file, [...part.at, ...(fault.field?.split('.') ?? [])], fault);
  return !secrets.length && !faults.length;
}
