import { z } from 'zod';
import type { Harness, Preflight } from '../harness';

// Claude Code drops a whole settings file, deny rules included, over one mistyped value, and says nothing.
const CONSEQUENCE = 'Claude Code would ignore all of these settings, deny rules included.';

const rules = () => z.array(z.string()).optional();

/** The keys that Bindery merges into or reads. Claude Code itself judges the rest, before each launch. Made on use, which spares most launches zod. */
const known = () =>
  z.looseObject({
    model: z.string().optional(),
    env: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    permissions: z
      .looseObject({
        allow: rules(),
        deny: rules(),
        ask: rules(),
        additionalDirectories: rules(),
        defaultMode: z.string().optional(),
      })
      .optional(),
    hooks: z.record(z.string(), z.array(z.looseObject({}))).optional(),
    disableAllHooks: z.boolean().optional(),
    claudeMdExcludes: rules(),
  });

export const checkSettings: NonNullable<Harness['checkSettings']> = (settings) =>
  ((Object.keys(settings).length && known().safeParse(settings).error?.issues) || []).map(({ path, message }) => ({
    path,
    message: `${message}. ${CONSEQUENCE}`,
    fix: 'Correct that value in the Profile.',
  }));

/** `claude doctor` is the one place where Claude Code says that it will ignore a settings file. */
export const validateSettings = (path: string): Preflight => ({
  args: ['--settings', path, 'doctor'],
  env: { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  failure(output) {
    const marker = `${path} › `;
    const faults = output
      .split('\n')
      .flatMap((line) => (line.includes(marker) ? `native.claude.${line.split(marker)[1]?.trim()}` : []));
    if (!faults.length) return undefined;
    return {
      code: 'native-invalid',
      message: `${faults.join('; ').replace(/\.$/, '')}. ${CONSEQUENCE}`,
      fix: 'Correct that value in the Profile.',
    };
  },
});
