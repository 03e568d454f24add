import { hashOf, isInside, type ReadFailure, readText, resolveProfile, withTilde } from '@bindery/engine';
import { join } from 'node:path';
import { z } from 'zod';
import { type App, compileView, type ExplainRequest, MAY_GUESS_PROJECT } from '../../../core';
import { UserError } from '../../../system/user-error';
import {
  changeVaultUnderLock,
  readVaultFileForEdit,
  throwIfEditedSinceRead,
  vaultPath,
  writeVaultFile,
} from '../files';
import { redactSecretsInValue, throwIfTextHoldsSecret } from '../secrets';
import {
  type PersonaFolders,
  PERSONA_PART_IDS,
  PERSONA_PARTS,
  personaFilePath,
  personaFoldersOf,
  type PersonaPart,
  withPersonaParagraph,
} from './files';

export const PersonaPartName = z.enum(PERSONA_PART_IDS);

export const PersonaFile = z.object({
  part: PersonaPartName,
  about: z.string(),
  path: z.string().describe('The file that is read.'),
  writesTo: z.string().describe('The file that an edit writes. It differs while a named persona lacks its own.'),
  sharedWith: z.array(z.string()).describe('The other Profiles that an edit reaches.'),
  text: z.string(),
  hash: z.string().describe('Send it back with an edit.'),
  editable: z.boolean().describe('It lies in the vault, and none of its text is hidden.'),
  readOnlyBecause: z.string().optional(),
  tokens: z.int().describe('What this Profile and harness get of it.'),
});
export type PersonaFile = z.infer<typeof PersonaFile>;

function whyNotEditable(app: App, writesTo: string, read: string | ReadFailure): string | undefined {
  if (!isInside(writesTo, vaultPath(app))) return 'lies outside the vault, where Bindery never writes';
  if (typeof read !== 'string') return read.problem === 'missing' ? undefined : read.detail;
  return app.host.findSecrets(read).length ? 'seems to hold a secret, which is hidden here' : undefined;
}

export function readPersona(app: App, request: ExplainRequest): PersonaFile[] {
  const { catalog, profile, view } = compileView(app, request, MAY_GUESS_PROJECT);
  const persona = personaFoldersOf(app, catalog, profile);
  const [ownFolder] = persona.folders;
  if (!ownFolder) return [];
  const others = catalog
    .all('profiles')
    .filter(({ entry }) => entry.id !== profile.id)
    .map((other) => ({ id: other.entry.id, ...personaFoldersOf(app, catalog, resolveProfile(catalog, other)) }));
  const files = app.files.track(() =>
    PERSONA_PART_IDS.map((part): PersonaFile => {
      const writesTo = join(ownFolder, PERSONA_PARTS[part].file);
      const path = personaFilePath(app.host, persona, part) ?? writesTo;
      const read = readText(app.host, path);
      const text = typeof read === 'string' ? read : '';
      const why = whyNotEditable(app, writesTo, read);
      const wouldRead = ({ folders }: PersonaFolders) =>
        folders.find((folder) => folder === ownFolder || app.host.stat(join(folder, PERSONA_PARTS[part].file))) ===
        ownFolder;
      return {
        part,
        about: PERSONA_PARTS[part].heading,
        path,
        writesTo,
        sharedWith: others.filter(wouldRead).map(({ id }) => id),
        text,
        hash: hashOf(text, 12),
        editable: !why,
        readOnlyBecause: why && `${withTilde(path, app.machine.home)} ${why}.`,
        tokens: view.items.find(({ key }) => key === `instruction:persona/${part}`)?.tokens ?? 0,
      };
    }),
  );
  return redactSecretsInValue(app, files);
}

/**
 * With a `hash`, `text` replaces the file, provided that the file still has that hash. Without one, it is added as a
 * paragraph. A named persona that has been reading the shared file gets one of its own, which starts from that text.
 */
export function writePersona(
  app: App,
  part: PersonaPart,
  { text, hash, writesTo, ...request }: ExplainRequest & { text: string; hash?: string; writesTo?: string },
): PersonaFile & { copiedFrom?: string } {
  throwIfTextHoldsSecret(app, { text });
  const read = () => readPersona(app, request).find((file) => file.part === part);
  const file = read();
  if (!file?.editable)
    throw new UserError('conflict', {
      code: 'read-only',
      message: file?.readOnlyBecause ?? 'This Profile has no persona.',
      fix: file ? 'Edit that file itself.' : 'Choose another Profile.',
    });
  throwIfEditedSinceRead("The Profile's persona", file.writesTo, writesTo);
  const from = changeVaultUnderLock(app, 'persona', () => {
    const path = app.host.stat(file.writesTo) ? file.writesTo : file.path;
    const before = readVaultFileForEdit(app.host, path) ?? '';
    throwIfEditedSinceRead(withTilde(path, app.machine.home), hashOf(before, 12), hash);
    writeVaultFile(app, file.writesTo, `${hash === undefined ? withPersonaParagraph(before, text) : text.trimEnd()}\n`);
    return path;
  });
  return { ...(read() ?? file), copiedFrom: from === file.writesTo ? undefined : from };
}
