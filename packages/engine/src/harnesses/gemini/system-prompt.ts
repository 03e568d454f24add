import { diagnostic } from '@bindery/schema';
import { dirname, join } from 'node:path';
import { expandPath } from '../../files/paths';
import { switchedOff } from '../../native/dropped';
import { type NativeFileCollector, type RawNativeFile, reason } from '../../native/collector';
import { geminiHome, type Setup } from './home';
import { asInSystemPrompt } from './imports';

const REPLACES = { status: 'loaded', reason: reason('base-prompt', "replaces Gemini CLI's own prompt") } as const;
const SECTION_SWITCHES = { SubAgents: 'GEMINI_PROMPT_AGENTCONTEXTS', AgentSkills: 'GEMINI_PROMPT_AGENTSKILLS' };

const isOff = (value = '') => /^(0|false)$/i.test(value.trim());

/** The file that GEMINI_SYSTEM_MD puts in the place of Gemini's own prompt. */
export function basePromptPath({ host, cwd, env }: Setup): string | undefined {
  const value = env.GEMINI_SYSTEM_MD?.trim();
  if (!value || isOff(value)) return undefined;
  return /^(1|true)$/i.test(value) ? join(cwd, '.gemini/system.md') : expandPath(value, dirname(geminiHome(host)), cwd);
}

/** Adds the base prompt and the two lists. A replaced prompt has a list only where it asks for one. */
export function addSystemPrompt(
  findings: NativeFileCollector,
  setup: Setup,
  lists: Record<keyof typeof SECTION_SWITCHES, readonly RawNativeFile[]>,
): void {
  const path = basePromptPath(setup);
  const source = path && findings.text(path, 'style');
  if (path && !setup.host.stat(path))
    findings.diagnostics.push(
      diagnostic('path-missing', {
        message: `GEMINI_SYSTEM_MD names ${findings.show(path)}, which is missing, so Gemini CLI does not start.`,
        fix: 'Create the file, or unset the variable.',
        location: { path },
      }),
    );
  const pending = new Map(Object.entries(lists));
  const place = (list: string) => {
    findings.files.push(...(pending.get(list) ?? []));
    pending.delete(list);
  };
  if (path && source !== undefined)
    for (const [index, part] of source.split(/\$\{(AgentSkills|SubAgents|AvailableTools)\}/).entries()) {
      const sent = asInSystemPrompt(part.replace(/\$\{(\w+)_ToolName\}/g, '$1')).trim();
      if (index % 2) place(part);
      else if (sent) findings.add({ kind: 'style', path, source, sent, ...REPLACES });
    }
  for (const [list, variable] of Object.entries(SECTION_SWITCHES)) {
    const how = path ? `the base prompt has no \${${list}}` : isOff(setup.env[variable]) && `${variable} is off`;
    if (!how) place(list);
    for (const found of pending.get(list) ?? [])
      findings.add({ ...found, sent: undefined, uncounted: undefined, ...switchedOff(how || '') });
  }
}
