import { diagnostic, type Diagnostic } from '@bindery/schema';
import { unique } from '../files/values';
import { unsetVariables } from '../files/variables';
import type { Env } from '../host';

export const checkVariables = (item: string, templates: readonly string[], env: Env): Diagnostic[] =>
  unique(templates.flatMap((template) => unsetVariables(template, env))).map((name) =>
    diagnostic('env-unset', {
      item,
      message: `${item} needs ${name}, which is not set.`,
      fix: `Export ${name} in the shell that starts Bindery.`,
    }),
  );
