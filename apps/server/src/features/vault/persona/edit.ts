import { hashOf, isInside, readText } from '@bindery/engine';
import { z } from 'zod';
import { type App, compileView, type ExplainRequest, MAY_GUESS } from '../../../core';
import { UserError } from '../../../system/user-error';
import { changeVault, readForEdit, vaultPath, writeVaultFile } from '../files';
import { redactStrings, throwIfSecretText } from '../secrets';
import {
  PERSONA_PART_IDS,
  PERSONA_PARTS,
  personaFilePath,
  personaFoldersOf,
  type PersonaPart,
  withParagraph,
} from './files';

export const PersonaPartName = z.enum(PERSONA_PART_IDS);

export const PersonaFile = z.object({
  part: PersonaPartName,
  about: z.string(),
  path: z.string(),
  text: z.string(),
  hash: z.string().describe('Send it back with an edit.'),
  editable: z.boolean().describe('It lies in the vault, and none of its text is hidden.'),
  tokens: z.int().describe('What this Profile and harness get of it.'),
});
export type PersonaFile = z.infer<typeof PersonaFile>;

export function readPersona(app: App, request: ExplainRequest): PersonaFile[] {
  const { catalog, profile, view } = compileView(app, request, MAY_GUESS);
  const persona = personaFoldersOf(app, catalog, profile);
  const files = app.files.track(() =>
    PERSONA_PART_IDS.flatMap((part) => {
      const path = personaFilePath(app.host, persona, part);
      const read = path && readText(app.host, path);
      if (!path) return [];
      const text = typeof read === 'string' ? read : '';
      const tokens = view.items.find(({ key }) => key === `instruction:persona/${part}`)?.tokens ?? 0;
      const editable = isInside(path, vaultPath(app)) && !app.host.findSecrets(text).length;
      return { part, about: PERSONA_PARTS[part].heading, path, text, hash: hashOf(text, 12), editable, tokens };
    }),
  );
  return redactStrings(app, files);
}

/**
 * With a `hash`, `text` replaces the file, provided that the file still has that hash. Without one, it is added as a
 * paragraph.
 */
export function writePersona(
  app: App,
  part: PersonaPart,
  { text, hash, ...request }: ExplainRequest & { text: string; hash?: string },
): PersonaFile {
  throwIfSecretText(app, { text });
  const read = () => readPersona(app, request).find((file) => file.part === part);
  const file = read();
  if (!file?.editable)
    throw new UserError('conflict', {
      code: 'read-only',
      message: file ? `${file.path} is outside the vault, or holds a secret.` : 'This Profile has no persona.',
      fix: file ? 'Edit that file itself.' : 'Choose another Profile.',
    });
  changeVault(app, 'persona', () => {
    const before = readForEdit(app.host, file.path) ?? '';
    if (hash !== undefined && hash !== hashOf(before, 12))
      throw new UserError('outdated', {
        code: 'edit-conflict',
        message: `${file.path} has changed since you read it.`,
        fix: 'Read it again, and redo your edit on top.',
      });
    writeVaultFile(app, file.path, `${hash === undefined ? withParagraph(before, text) : text.trimEnd()}\n`);
  });
  return read() ?? file;
}
