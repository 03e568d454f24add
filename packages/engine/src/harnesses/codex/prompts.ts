import { diagnostic } from '@bindery/schema';
import { dirname } from 'node:path';
import { expandPath } from '../../files/paths';
import { asString } from '../../files/values';
import { type NativeFileCollector, reason } from '../../native/collector';
import { type CodexConfig, type Layer, setterOf } from './config';
import { trim } from './text';

const REPLACES = { kind: 'style', status: 'loaded', reason: reason('prompt', "replaces Codex's base prompt") } as const;

const sourceOf = (findings: NativeFileCollector, { path, state }: Layer) =>
  state === 'read' ? findings.text(path) : undefined;

function findPromptFile(setter: Layer, cwd: string, findings: NativeFileCollector): string {
  const name = 'model_instructions_file';
  const base = setter.scope === 'launch' ? cwd : dirname(setter.path);
  const path = expandPath(asString(setter.values[name]) ?? '', findings.host.home, base);
  const source = findings.text(path, 'style');
  const sent = trim(source ?? '');
  if (sent) findings.add({ path, name, source, sent, ...REPLACES });
  else if (source !== undefined || !findings.host.stat(path)) {
    const problem = source === undefined ? 'missing' : 'empty';
    const status = source === undefined ? 'missing' : 'ignored';
    findings.add({ path, name, kind: 'style', status, reason: reason(problem, problem) });
    findings.diagnostics.push(
      diagnostic('path-missing', {
        message: `Codex will not start: its ${name}, ${findings.show(path)}, is ${problem}.`,
        fix: 'Write that file, or remove the setting.',
        location: { path: setter.path },
      }),
    );
  }
  return path;
}

function findBasePrompt(config: CodexConfig, findings: NativeFileCollector): void {
  const fileSetter = setterOf(config, 'model_instructions_file');
  const file = fileSetter && findPromptFile(fileSetter, config.cwd, findings);
  const setter = setterOf(config, 'instructions');
  const sent = asString(setter?.values.instructions);
  if (!setter || !sent) return;
  const entry = { path: setter.path, name: 'instructions', ...REPLACES };
  findings.add({ ...entry, ...(file ? findings.shadowedBy(file) : { sent, source: sourceOf(findings, setter) }) });
}

/** No personality adds text. */
function findPersonality(config: CodexConfig, findings: NativeFileCollector): void {
  const setter = setterOf(config, 'personality');
  if (!setter) return;
  const entry = { path: setter.path, kind: 'style', name: 'personality' } as const;
  findings.add(
    setter.values.personality === 'none'
      ? { ...entry, status: 'loaded', reason: reason('settings', "removes the personality from Codex's base prompt") }
      : { ...entry, status: 'ignored', reason: reason('no-effect', 'only "none" changes the request') },
  );
}

/** A Profile's own are joined to the View's text, and counted there. */
function findDeveloperInstructions({ layers }: CodexConfig, findings: NativeFileCollector): void {
  const setters = layers.filter(
    ({ scope, values }) => scope !== 'launch' && typeof values.developer_instructions === 'string',
  );
  for (const file of setters) {
    const winner = setters.at(-1) ?? file;
    const entry = { path: file.path, kind: 'config', name: 'developer_instructions' } as const;
    if (file !== winner) findings.add({ ...entry, ...findings.shadowedBy(winner.path) });
    else
      findings.add({
        ...entry,
        status: 'loaded',
        reason: reason('settings', 'its developer_instructions are sent'),
        sent: asString(file.values.developer_instructions),
        source: sourceOf(findings, file),
      });
  }
}

export function findPrompts(config: CodexConfig, findings: NativeFileCollector): void {
  findBasePrompt(config, findings);
  findPersonality(config, findings);
  findDeveloperInstructions(config, findings);
}
