import type { Diagnostic } from '@bindery/schema';
import { checkoutOf } from '../../files/git';
import { portable } from '../../harnesses/portable';
import { checkAllowRules } from './allow-rules';
import type { SetupContext } from './context';
import { checkDroppedSubagents } from './dropped-subagents';
import { checkFrontMatter } from './front-matter';
import { checkInstructionsArrive } from './instructions-missing';
import { checkMisplacedFiles } from './misplaced-files';
import { checkNativeServers } from './native-servers';
import { checkReferences } from './references';

const CHECKS = [
  checkInstructionsArrive,
  checkMisplacedFiles,
  checkFrontMatter,
  checkDroppedSubagents,
  checkNativeServers,
  checkAllowRules,
  checkReferences,
];

/** Mistakes in a harness's own files. Each check prefers silence to a false alarm. */
export function checkSetup(given: Omit<SetupContext, 'root'>): Diagnostic[] {
  if (given.harness.id === portable.id) return [];
  const context = { ...given, root: checkoutOf(given.host, given.cwd).root };
  return CHECKS.flatMap((check) => check(context));
}
