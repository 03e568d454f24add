import { Findings, withTilde } from '@bindery/engine';
import { adopt } from './adopt';
import type { Importer, Proposal } from './proposal';
import { proposeFound } from './propose';

/** No harness finds project files here. */
const NOWHERE = '/';

export const fromHarnesses: Importer = (context) =>
  context.harnesses.flatMap((harness) => {
    const { host, root } = context;
    const cwd = root ?? NOWHERE;
    const findings = new Findings(host);
    harness.native({ host, cwd, settings: {} }, findings);
    context.problems.push(
      ...findings.diagnostics.flatMap(({ code, message }) => (code === 'file-unreadable' ? message : [])),
    );

    const everywhere = harness.servers(host, NOWHERE).servers.map(({ name }) => name);
    const servers = harness.servers(host, cwd).servers.filter(({ status }) => status === 'loaded');
    const tools = servers.map(({ name, path, definition }): Proposal => {
      const forProject = !everywhere.includes(name);
      const adopted = context.adopts(name) ? adopt(host, name, definition) : undefined;
      const form = adopted && 'mcp' in adopted ? { mcp: adopted.mcp } : { native: { harness: harness.id, name } };
      const note = adopted && ('mcp' in adopted ? adopted.note : `It stays a reference: ${adopted.refusal}.`);
      const entry = {
        id: name,
        ...form,
        global: forProject ? undefined : true,
        unlessLoaded: adopted && 'mcp' in adopted ? true : undefined,
      };
      return { list: 'tools', entry, source: withTilde(path, host.home), forProject, note };
    });
    return [...findings.files.flatMap((found) => proposeFound(context, harness, found, harness.id)), ...tools];
  });
