import { splitFrontMatter } from '../files/front-matter';
import { asText } from '../files/values';
import { loadedAs, reason } from '../native/collector';
import type { Harness } from './harness';
import { PlanBuilder } from './plan-builder';

/** Stands in for a harness when a View is wanted for no launch. It loads nothing by itself, and takes everything. */
export const portable: Harness = {
  id: 'portable',
  name: 'any host',
  command: '/bin/sh',
  install: '',
  tested: '',
  support: { text: 'native', knowledge: 'native', skills: 'prompt-only', mcp: 'native' },
  transports: ['stdio', 'http', 'sse'],
  keepsSkillsManual: true,
  keepsReferences: true,
  servers: () => ({ servers: [], reservedNames: [], diagnostics: [] }),
  native: () => undefined,
  project: (payload, run) => new PlanBuilder(payload, run).build(''),
  probe: {
    sideEffects: [],
    project() {
      throw new Error('There is no program to probe.');
    },
    sourcesIn: () => [],
  },
  readEvent: () => [],
  failures: [],
};

/** For a host that reads these files by itself, so that they are not given to it again. */
export const portableBeside = (paths: readonly string[]): Harness => ({
  ...portable,
  native(_, findings) {
    for (const path of paths) {
      const source = findings.text(path);
      if (source === undefined) continue;
      const { state, fields, body } = splitFrontMatter(source);
      const { alwaysApply, trigger, ruleType, applyTo } = fields;
      const isAlways = [alwaysApply, trigger, ruleType, applyTo].some((value) =>
        /^(true|always(_on)?|\*\*)$/i.test(asText(value)),
      );
      if (state === 'none' || isAlways) findings.add({ path, source, sent: body.trim(), ...loadedAs('project') });
      else findings.add({ path, status: 'lazy', reason: reason('paths', 'loads when its rule applies') });
    }
  },
});
