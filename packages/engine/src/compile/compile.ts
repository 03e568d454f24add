import { type CheckState, splitKey } from '@bindery/schema';
import { expandPath } from '../files/paths';
import { safeName, shortId } from '../files/safe-name';
import { compareText } from '../files/text';
import { hashOf, unique } from '../files/values';
import type { Payload } from '../harnesses/harness';
import { nameServers, withoutValues } from '../mcp/server';
import type { ResolvedProfile } from '../resolve/profile';
import type { Decision } from '../select/select';
import { type CompileContext, type CompiledItem, type Contribution } from './contribution';
import { compileInstruction } from './instruction';
import { compileKnowledge } from './knowledge';
import { compileBinding, compileFact, compileNote, compileResource, compileVariable } from './project-items';
import { compileRenderedText } from './rendered-text';
import { render } from './render';
import { compileSkill } from './skill';
import { compileTool, ownCopyOf } from './tool';

export interface Outcome {
  readonly decision: Decision;
  readonly compiled: CompiledItem;
  readonly freshness?: CheckState;
}

/** An omitted entry keeps its path, by which explain sees that the harness loads the same file by itself. */
function pathOf({ candidate: { kind, value } }: Decision, { host, root }: CompileContext): string | undefined {
  return (kind === 'instruction' || kind === 'skill') && value.path
    ? expandPath(value.path, host.home, root)
    : undefined;
}

export function compileDecision(decision: Decision, context: CompileContext): CompiledItem {
  const { candidate, verdict, reason } = decision;
  if (verdict === 'omitted') return { inclusion: 'omitted', reason, path: pathOf(decision, context) };
  if (candidate.ready) return compileRenderedText(candidate.ready, decision, context);
  switch (candidate.kind) {
    case 'binding':
      return compileBinding(candidate, decision, context);
    case 'resource':
      return compileResource(candidate, decision, context);
    case 'fact':
      return compileFact(candidate, decision, context);
    case 'note':
      return compileNote(candidate, decision, context);
    case 'env':
      return compileVariable(candidate, decision, context);
    case 'instruction':
      return compileInstruction(candidate, decision, context);
    case 'knowledge':
      return compileKnowledge(candidate, decision, context);
    case 'skill':
      return compileSkill(candidate, decision, context);
    case 'tool':
      return compileTool(candidate, decision, context);
  }
}

/** Sorts the contributions by what a harness has to do with them. */
export function gatherPayload(
  outcomes: readonly Outcome[],
  profile: ResolvedProfile,
  context: CompileContext,
): Payload {
  const { harness, managed } = context;
  const included = outcomes
    .flatMap(({ decision, compiled }) =>
      compiled.inclusion === 'omitted' ? [] : { key: decision.candidate.key, ...compiled },
    )
    .sort((a, b) => compareText(a.key, b.key));
  const each = <Part>(pick: (contribution: Contribution & { key: string }) => Part | undefined | '' | false) =>
    included.flatMap((contribution) => {
      const part = pick(contribution);
      return part ? { key: contribution.key, ...part } : [];
    });

  const configured = context.servers.of(harness);
  const excluded = outcomes.flatMap(({ decision: { candidate, reason } }) =>
    reason.code === 'excluded' && candidate.kind === 'tool' ? (ownCopyOf(context, candidate.value)?.name ?? []) : [],
  );
  const ownServers = each(
    ({ ownServer, autoApprove = false, required }) => ownServer && { ...ownServer, autoApprove, required },
  );
  const excludedServers = configured.servers
    .filter(
      ({ name, status }) =>
        !harness.keepsServersOn &&
        !managed?.permissions &&
        status === 'loaded' &&
        excluded.includes(name) &&
        !ownServers.some((own) => own.name === name),
    )
    .map(({ name }) => name);
  const skills = each(({ skill }) => skill);
  const skillIds = skills.map(({ key }) => splitKey(key).id);
  return {
    model: profile.model,
    settings: profile.native,
    passages: each(({ passage }) => passage),
    readable: each(({ readable }) => readable && { path: readable }),
    skills: skills.map((skill) => ({ ...skill, folder: safeName(shortId(splitKey(skill.key).id, skillIds)) })),
    variables: each(({ key, variable }) => variable !== undefined && { name: splitKey(key).id, template: variable }),
    servers: nameServers(
      each(
        ({ server, serverName: name, autoApprove = false, required }) =>
          server && { definition: server, name, autoApprove, required },
      ),
      configured,
    ),
    ownServers,
    switchedOff: unique([...excludedServers, ...(context.off?.servers ?? [])]).sort(),
    off: context.off?.names,
  };
}

/** Covers what Bindery projects. Run paths, and names chosen to avoid the user's own, are left out. */
export const digestOf = (harness: string, payload: Payload): string =>
  `v1:${hashOf({
    harness,
    model: payload.model,
    settings: payload.settings,
    text: render(payload.passages, ''),
    attachments: payload.passages.flatMap(({ attachment }) => attachment ?? []),
    skills: payload.skills,
    variables: payload.variables,
    servers: payload.servers.map(({ key, definition, autoApprove, required }) => ({
      key,
      definition: withoutValues(definition),
      autoApprove,
      required,
    })),
    ownServers: payload.ownServers.map(({ name, autoApprove, required }) => ({ name, autoApprove, required })),
    switchedOff: payload.switchedOff,
    off: payload.off,
  })}`;
