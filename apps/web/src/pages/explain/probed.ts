import { isPlainSettings, type View } from '@bindery/schema';

/**
 * Changes whenever what the model gets does. A View's digest covers only Bindery's part. Sizes are left out, and so are
 * settings files that send nothing, since a probe itself measures the first and may make the harness write the second.
 */
export const signatureOf = ({ digest, project, profile, harness, native }: View): string =>
  JSON.stringify([
    [digest, project.id, project.cwd, profile.id, profile.model, profile.native, harness.id],
    native
      .filter((file) => !isPlainSettings(file) || file.status === 'ignored')
      .map((file) => [file.kind, file.path, file.name, file.status, file.digest, file.summary]),
  ]);
