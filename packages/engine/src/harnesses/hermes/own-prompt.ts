import { diagnostic } from '@bindery/schema';
import { join } from 'node:path';
import type { ConfigFile } from '../../files/config';
import { readText } from '../../files/text';
import { asTable, asText, dig, isTable } from '../../files/values';
import type { Host } from '../../host';
import type { Run } from '../harness';
import { hermesRoot } from './home';

const NO_PERSONALITY = ['', 'none', 'default', 'neutral'];
const BUILT_IN =
  /^(helpful|concise|technical|creative|teacher|kawaii|catgirl|pirate|shakespeare|surfer|noir|uwu|philosopher|hype)$/;

const nameOf = (value: unknown) => asText(value).trim().toLowerCase();

/** A prompt may be a text, a list of lines, or a table with a tone and a style. */
function textOf(prompt: unknown): string {
  const labelled = (label: string, value: unknown) => asText(value) && `${label}: ${asText(value)}`;
  const lines = isTable(prompt)
    ? [prompt.system_prompt, labelled('Tone', prompt.tone), labelled('Style', prompt.style)]
    : [prompt].flat();
  return lines
    .map((line) => asText(line).trim())
    .filter(Boolean)
    .join('\n');
}

/** A built-in personality's text is only in Hermes's code, which its installer keeps beside the configuration. */
function builtInText(host: Host, name: string): string | undefined {
  const code = readText(host, join(hermesRoot(host), 'hermes-agent/hermes_cli/personality.py'));
  return typeof code === 'string' ? new RegExp(`^ +"${name}": "([^\\\\\\n]+)",$`, 'm').exec(code)?.[1] : undefined;
}

/** What Hermes would add to its system prompt from the configuration: the personality, or else `agent.system_prompt`. */
export function configuredPrompt({ host, report }: Run, { path, values }: ConfigFile): string {
  const name = nameOf(dig(values, 'display', 'personality'));
  const defined = [values.personalities, dig(values, 'agent', 'personalities')]
    .flatMap((table) => Object.entries(asTable(table)))
    .findLast(([key]) => nameOf(key) === name);
  if (defined && !NO_PERSONALITY.includes(name)) return textOf(defined[1]);
  if (!BUILT_IN.test(name)) return textOf(dig(values, 'agent', 'system_prompt'));

  const text = builtInText(host, name);
  if (text) return text;
  report.add(
    diagnostic('not-projected', {
      message: `The text of Hermes's personality "${name}" was not found, so the model gets only its name.`,
      fix: `Give it a text under agent.personalities.${name}.`,
      location: { path },
    }),
  );
  return `Personality: ${name}`;
}
