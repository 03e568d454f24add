import { basename, join } from 'node:path';
import { asString, asText, dig, unique } from '../../files/values';
import { isOn } from '../../files/variables';
import { reason } from '../../native/collector';
import { type Agent, lackOfTool } from './agents';
import { isTrue, readMarkdown } from './front-matter';
import { pathsOf, type Plugin, readPluginFile } from './plugin-manifest';
import { reportRivals } from './rivals';
import { disabled, foldersOf, markdownIn, type Setup } from './setup';

const BUILT_IN = ['Explanatory', 'Learning', 'Proactive', 'Concise'];

/** Strongest first. */
function readStyles(setup: Setup, plugins: readonly Plugin[]) {
  const { host, findings } = setup;
  const { managed, user, project } = foldersOf(setup, 'output-styles');
  const read = (root: string, plugin?: string) =>
    markdownIn(host, root, { isSorted: !plugin }).flatMap((path) => {
      const source = findings.text(path, 'style');
      if (source === undefined) return [];
      const { fields, body } = readMarkdown(source);
      const name = (plugin ? `${plugin}:` : '') + (asText(fields.name) || basename(path, '.md'));
      return { path, source, name, plugin, body, isForced: Boolean(plugin) && isTrue(fields['force-for-plugin']) };
    });
  const ofPlugin = (plugin: Plugin) => {
    const styles = pathsOf(plugin, 'outputStyles').flatMap((root) => read(root, plugin.name));
    const forced = styles.filter(({ isForced }) => isForced);
    reportRivals(findings, styles, ({ name }) => `output styles named ${name}`);
    if (unique(forced.map(({ name }) => name)).length > 1)
      reportRivals(findings, forced, () => `output styles that ${plugin.name} forces`);
    return styles;
  };
  return [...unique([managed, ...project, user]).flatMap((root) => read(root).reverse()), ...plugins.flatMap(ofPlugin)];
}

export function findOutputStyle(setup: Setup, plugins: readonly Plugin[]): void {
  const { findings, settings } = setup;
  const styles = readStyles(setup, plugins);
  const wanted = asString(settings.values.outputStyle);
  // In a plugin, the last file usually wins a name.
  const usable = styles.filter(
    (style) => !style.plugin || style === styles.findLast(({ name }) => name === style.name),
  );
  const chosen = usable.find(({ isForced }) => isForced) ?? usable.find(({ name }) => name === wanted);
  for (const style of styles) {
    const { path, source, name, plugin, body, isForced } = style;
    const why = isForced ? 'its plugin forces this output style' : 'the output style in use';
    findings.add({
      ...{ path, source, name, plugin, kind: 'style' },
      ...(style === chosen
        ? { status: 'loaded', reason: reason('style', why), sent: `# Output Style: ${name}\n${body.trim()}` }
        : { status: 'lazy', reason: reason('not-chosen', 'sent only if it is the output style in use') }),
    });
  }
  if (chosen || !wanted || wanted === 'default') return;
  findings.add({
    ...{ path: setup.setterOf('outputStyle'), name: wanted, kind: 'style' },
    ...(BUILT_IN.includes(wanted)
      ? {
          status: 'loaded',
          reason: reason('style', 'the output style in use'),
          uncounted: 'its text is built into Claude Code',
        }
      : { status: 'ignored', reason: reason('missing', 'there is no output style of this name') }),
  });
}

export function findLanguage(setup: Setup): void {
  const language = asString(setup.settings.values.language);
  if (!language) return;
  setup.findings.add({
    path: setup.setterOf('language'),
    kind: 'style',
    name: 'language',
    status: 'loaded',
    reason: reason('language', 'the language setting'),
    // Claude Code's wording, which is needed whole to size it and to find it in a request.
    sent: [
      '# Language',
      `Always respond in ${language}. Use ${language} for all explanations, comments, and communications with the user. Technical terms and code identifiers should remain in their original form.`,
      `Maintain full orthographic correctness for ${language}, including all required diacritical marks, accents, and special characters. Never substitute accented characters with their ASCII equivalents (e.g., never write "nao" for "não", "fur" for "für", or "loeschen" for "löschen").`,
    ].join('\n'),
  });
}

/** The lines that the model is told to end commits and pull requests with. */
export function findAttribution(setup: Setup, main: Agent | undefined): void {
  const { host, findings, settings } = setup;
  const { attribution, includeGitInstructions } = settings.values;
  const isOff = includeGitInstructions === false || isOn(host, 'CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS');
  for (const part of ['commit', 'pr']) {
    const sent = asString(dig(attribution, part))?.trim();
    if (!sent) continue;
    findings.add({
      ...{ path: setup.setterOf('attribution', part), kind: 'style', name: `attribution.${part}` },
      ...(isOff
        ? disabled('the git instructions are switched off')
        : (lackOfTool(setup, main, ['Bash']) ?? {
            status: 'loaded',
            reason: reason('attribution', 'the attribution setting'),
            sent,
          })),
    });
  }
}

/** The agent that the session itself runs as. A plugin may choose one, unless the settings do. */
export function mainAgentOf({ findings, settings }: Setup, plugins: readonly Plugin[], agents: readonly Agent[]) {
  const choices = plugins.map(({ root }) => readPluginFile(findings, join(root, 'settings.json'))?.agent);
  const wanted = asString(settings.values.agent ?? choices.findLast(Boolean));
  return wanted === undefined
    ? undefined
    : (agents.find(({ name }) => name === wanted) ?? agents.find(({ name }) => name.endsWith(`:${wanted}`)));
}

export function addAgentText({ findings }: Setup, agent: Agent | undefined, part: 'prompt' | 'initialPrompt'): void {
  const sent = (part === 'prompt' ? agent?.body : asString(agent?.fields.initialPrompt))?.trim();
  if (!agent || !sent) return;
  const { path, source, name, plugin } = agent;
  const why = part === 'prompt' ? "its prompt replaces Claude Code's own" : 'its initialPrompt comes before yours';
  findings.add({
    ...{ path, source, sent, name, kind: 'style', plugin: plugin?.name, status: 'loaded' },
    reason: reason('agent', `the session runs as this agent, and ${why}`),
  });
}
