import { type Diagnostic, diagnostic } from '@bindery/schema';
import { unique } from '../../files/values';
import { variablesIn } from '../../files/variables';
import { textsOf } from '../../mcp/references';
import { lineOfKeys, placeOf, type SetupContext, textOf } from './context';

const SET_FOR_PLUGINS = /PLUGIN_(ROOT|DATA)$|^(CLAUDE_PROJECT_DIR|extensionPath|workspacePath|pathSeparator)$/;
/** What stands for OpenCode's {file:…}, which is no variable of the user's. */
const FILE_VALUE = /^FILE_\d+_.*_SECRET$/;

/** The variables that the harness's own servers refer to, and that nothing sets. */
export function checkServerVariables({ host, harness, cwd, found }: SetupContext): Diagnostic[] {
  const started = found.filter(({ kind, status }) => kind === 'mcp' && status === 'loaded');
  const servers = started.length ? harness.servers(host, cwd).servers : [];
  return servers.flatMap(({ name, path, status, definition, home, plugin }) => {
    const isStarted = status === 'loaded' && started.some((one) => one.name === name && one.path === path);
    if (!isStarted) return [];
    const env = { ...host.env, ...home?.values };
    const unset = unique(
      textsOf(definition)
        .flatMap(variablesIn)
        .filter((variable) => variable.fallback === undefined && env[variable.name] === undefined)
        .map((variable) => variable.name)
        .filter((variable) => !FILE_VALUE.test(variable) && !(plugin && SET_FOR_PLUGINS.test(variable))),
    );
    const [first] = unset;
    if (!first) return [];
    const line = lineOfKeys(textOf(host, path), name, first);
    const [verb, pronoun] = unset.length > 1 ? ['are', 'them'] : ['is', 'it'];
    return diagnostic('env-unset', {
      message: `The server ${name} (${placeOf(host, path, line)}) needs ${unset.join(', ')}, which ${verb} not set.`,
      fix: `Export ${pronoun} in the shell that starts the harness, or switch the server off.`,
      location: { path, line },
    });
  });
}
