import { type Check, type Resource, shellWord, suggest, type Tool } from '@bindery/schema';
import { skillFileOf } from '../catalog/paths';
import { expandCommand, expandPath, findProgram, startsAtProject, withTilde } from '../files/paths';
import { unreadable } from '../files/unreadable';
import { unique } from '../files/values';
import { variablesIn } from '../files/variables';
import type { Harness } from '../harnesses/harness';
import type { Host, ReadFailure } from '../host';
import { activeServer, type ConfiguredServers, isSwitchedOff } from '../mcp/server';
import type { Candidate } from '../resolve/candidate';
import { lookUpTask } from '../tasks/task';
import { commandMissing, failed, type Finding, fresh, variableUnset } from './finding';
import { declarationOf, readSshHosts, type SshHosts } from './ssh';
import { checkVerification } from './verification';

export interface FreshnessContext {
  readonly host: Host;
  readonly now: Date;
  readonly harnessById: (id: string) => Harness | undefined;
  /** Undefined for an entry that no project uses. */
  readonly place: { readonly root: string; readonly cwd: string } | undefined;
}

function checkUri(item: string, uri: string | undefined): Finding[] {
  if (uri === undefined) return [];
  return URL.canParse(uri) && !/\s/.test(uri)
    ? [fresh(item, 'uri', uri, 'It is well formed. It was not contacted.')]
    : [
        failed(
          item,
          'uri',
          uri,
          'uri-invalid',
          `The address of ${item} is not a well-formed URI.`,
          'Write it like https://host/path, with no spaces.',
        ),
      ];
}

/** Cheap, local checks. None contacts anything, so none can say that a server is up. */
export class Freshness {
  private sshHosts: SshHosts | undefined;
  private readonly servers = new Map<string, ConfiguredServers | undefined>();

  constructor(private readonly context: FreshnessContext) {}

  of(candidate: Candidate): Finding[] {
    const { key } = candidate;
    switch (candidate.kind) {
      case 'resource':
        return [
          ...this.alias(key, candidate.value),
          ...this.credential(key, candidate.value),
          ...checkUri(key, candidate.value.endpoint?.includes('://') ? candidate.value.endpoint : undefined),
          checkVerification(candidate, this.context.now),
        ];
      case 'instruction':
        return this.path(key, candidate.value.path).map((finding) =>
          candidate.value.fillsGap && finding.state === 'missing'
            ? {
                item: key,
                check: 'path',
                subject: finding.subject,
                state: 'unchecked',
                evidence: 'It is not there, and so fills no gap.',
              }
            : finding,
        );
      case 'knowledge':
        return [...this.path(key, candidate.value.path), ...checkUri(key, candidate.value.uri)];
      case 'skill':
        return this.path(key, skillFileOf(candidate.value.path));
      case 'tool':
        return this.tool(key, candidate.value);
      case 'fact':
        return typeof candidate.value === 'string' ? [] : [this.task(key, candidate.value.task)];
      case 'env':
        return this.variables(key, [candidate.value]);
      default:
        return [];
    }
  }

  path(item: string, given: string | undefined): Finding[] {
    const { host, place } = this.context;
    if (given === undefined) return [];
    if (!place && startsAtProject(given))
      return [{ item, check: 'path', subject: given, state: 'unchecked', evidence: 'No project uses it.' }];
    const path = expandPath(given, host.home, place?.root ?? '/');
    if (host.stat(path)) return [fresh(item, 'path', this.show(path), 'It exists.')];
    const failure = host.read(path, 0);
    return failure instanceof Uint8Array ? [] : [this.unread(item, 'path', path, failure)];
  }

  /** A project's own folder, which is more often moved than lost. */
  root(id: string | null, folder: string): Finding[] {
    const findings = this.path(`project:${id}`, folder);
    if (id === null) return findings;
    const fix = `Restore it, or run "bindery relink ${shellWord(id)}" in its new folder.`;
    return findings.map((finding) =>
      finding.state === 'missing' && finding.diagnostic
        ? { ...finding, fix, diagnostic: { ...finding.diagnostic, fix } }
        : finding,
    );
  }

  private unread(item: string, check: Check['check'], path: string, failure: ReadFailure): Finding {
    const raised = unreadable(this.context.host, path, failure, { item });
    const state = failure.problem === 'missing' ? 'missing' : 'check-failed';
    return {
      item,
      check,
      subject: this.show(path),
      state,
      evidence: raised.message,
      fix: raised.fix,
      diagnostic: raised,
    };
  }

  private alias(item: string, { ssh }: Resource): Finding[] {
    if (ssh === undefined) return [];
    const hosts = (this.sshHosts ??= readSshHosts(this.context.host));
    const alias = ssh.replace(/^.*@/, '');
    const declared = declarationOf(hosts, alias);
    const [unread] = hosts.unreadable;
    if (declared) return [fresh(item, 'ssh-alias', alias, `It is declared in ${this.show(declared)}.`)];
    if (unread)
      return [
        {
          ...this.unread(item, 'ssh-alias', unread, {
            problem: 'unreadable',
            detail: `cannot be read, so the alias ${alias} could not be checked`,
          }),
          subject: alias,
        },
      ];
    return [
      failed(
        item,
        'ssh-alias',
        alias,
        'ssh-alias-unknown',
        `No Host in ~/.ssh/config declares ${alias}.`,
        `Add "Host ${alias}" there, or correct ${item}.`,
      ),
    ];
  }

  /** Says only whether it is there. The reference itself may be a key's path. */
  private credential(item: string, { credential }: Resource): Finding[] {
    if (!credential) return [];
    const { host } = this.context;
    const { provider, ref } = credential;
    const present = {
      env: () => Boolean(host.env[ref.replace(/^\$\{?|\}$/g, '')]),
      file: () => Boolean(host.stat(expandPath(ref, host.home, '/'))),
    };
    if (provider !== 'env' && provider !== 'file')
      return [
        { item, check: 'credential', subject: provider, state: 'unchecked', evidence: 'It is externally managed.' },
      ];
    if (present[provider]()) return [fresh(item, 'credential', provider, 'It is present.')];
    const [code, fix] =
      provider === 'env'
        ? (['env-unset', 'Export its variable in the shell that starts Bindery.'] as const)
        : (['path-missing', 'Restore its file.'] as const);
    return [failed(item, 'credential', provider, code, `The credential of ${item} is unavailable.`, fix)];
  }

  private tool(item: string, { mcp, native, cli }: Tool): Finding[] {
    if (native) return [this.nativeServer(item, native)];
    const command =
      mcp?.command ??
      cli
        ?.trim()
        .split(/\s+/)
        .find((word) => !word.includes('='));
    return [
      ...this.command(item, command),
      ...this.path(item, mcp?.cwd?.includes('${') ? undefined : mcp?.cwd),
      ...checkUri(item, mcp?.url?.includes('${') ? undefined : mcp?.url),
      ...this.variables(item, Object.values({ ...mcp?.env, ...mcp?.headers })),
    ];
  }

  private command(item: string, given: string | undefined): Finding[] {
    if (given === undefined || variablesIn(given).length) return [];
    const { host, place } = this.context;
    const command = expandCommand(given, host.home, place?.root ?? '/');
    if (command.includes('/') && !host.stat(command))
      return this.path(item, place || /^[~/]/.test(given) ? given : `project:${given.replace('project:', '')}`);
    const found = findProgram(host, command);
    return [
      found
        ? fresh(item, 'command', this.show(command), `It is at ${this.show(found)}.`)
        : commandMissing(item, this.show(command)),
    ];
  }

  private nativeServer(item: string, native: NonNullable<Tool['native']>): Finding {
    const { host, place, harnessById } = this.context;
    const harness = harnessById(native.harness);
    const configured = this.servers.get(native.harness) ?? harness?.servers(host, place?.cwd ?? host.home);
    this.servers.set(native.harness, configured);
    const server = configured && activeServer(configured, native.name);
    const broken = configured?.diagnostics[0];
    if (server) return fresh(item, 'mcp', native.name, `It is configured in ${this.show(server.path)}.`);
    if (configured?.servers.some((one) => one.name === native.name && isSwitchedOff(one)))
      return { item, check: 'mcp', subject: native.name, state: 'unchecked', evidence: 'It is switched off.' };
    if (broken)
      return {
        item,
        check: 'mcp',
        subject: native.name,
        state: 'check-failed',
        evidence: broken.message,
        fix: broken.fix,
        diagnostic: broken,
      };
    return failed(
      item,
      'mcp',
      native.name,
      'mcp-not-configured',
      `${harness?.name ?? native.harness} has no active MCP server "${native.name}" ${place ? 'here' : 'in its user settings'}.`,
      place
        ? `Add or enable it there, or delete ${item}.`
        : `If a repository defines it, list ${item} in that project's tools. Otherwise delete it.`,
    );
  }

  private variables(item: string, templates: readonly string[]): Finding[] {
    const required = unique(
      templates.flatMap(variablesIn).flatMap(({ name, fallback }) => (fallback === undefined ? name : [])),
    );
    return required.map((name) =>
      this.context.host.env[name] ? fresh(item, 'variable', name, 'It is set.') : variableUnset(item, name),
    );
  }

  private task(item: string, reference: string): Finding {
    const { host, place } = this.context;
    const found = lookUpTask(host, place?.root ?? '/', reference);
    if ('failure' in found) return this.unread(item, 'task', found.path, found.failure);
    if ('text' in found) return fresh(item, 'task', reference, `${this.show(found.path)} defines it.`);
    const fix = suggest(found.wanted, found.known, `Restore it, or correct ${item}.`);
    return failed(
      item,
      'task',
      reference,
      'task-missing',
      `${this.show(found.path)} does not define ${found.wanted}.`,
      fix,
    );
  }

  private show(path: string): string {
    return withTilde(path, this.context.host.home);
  }
}
