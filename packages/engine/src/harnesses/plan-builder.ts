import { diagnostic, type Grant, type PlanFile } from '@bindery/schema';
import { dirname, join } from 'node:path';
import { attachmentPath, type KeyedPassage, render, skillPassage } from '../compile/render';
import { layeredEnv } from '../files/layered-env';
import { isInside } from '../files/paths';
import { byteLength } from '../files/text';
import { mapValues, unique } from '../files/values';
import { expandVariables, variablesIn } from '../files/variables';
import type { Env, Host } from '../host';
import { variablesFor, withoutUnset } from '../mcp/locate';
import { referTo } from '../mcp/references';
import { type NamedServer, type ServerDefinition, withoutValues } from '../mcp/server';
import { secretValues } from '../secrets/known-values';
import type { Delivery, Payload, Preflight, Projection, Run } from './harness';

/** Linux refuses a longer argument, its terminator included. */
const MAX_ARGUMENT_BYTES = 128 * 1024;

/** A path, a short value or words such as `eu-west-1`: hiding those would garble the output and protect nothing. */
const ORDINARY_VALUE = /^(\/.*|.{0,7}|[a-z]{1,12}([-.][a-z]{1,12}|-\d){0,2})$/;

/** Why `command` cannot be started with these arguments or variables, if it cannot. */
export function tooLargeFor(command: string, values: readonly string[]): { message: string; fix: string } | undefined {
  const longest = Math.max(0, ...values.map(byteLength));
  if (longest < MAX_ARGUMENT_BYTES) return undefined;
  return {
    message: `${command} takes this context in one argument of ${Math.ceil(longest / 1024)} KiB, and the system allows 128.`,
    fix: 'Set the largest instructions or knowledge to load: on-demand.',
  };
}

/** The bookkeeping that every adapter shares, so that each holds only what is true of its harness. */
export class PlanBuilder {
  readonly host: Host;
  readonly args: string[] = [];
  readonly grants: Grant[] = [];
  readonly preflights: Preflight[] = [];
  private readonly files = new Map<string, PlanFile>();
  private readonly deliveries = new Map<string, Delivery>();
  private readonly env: Record<string, string> = {};
  private readonly secretEnv: Record<string, string> = {};
  private readonly attachmentDir: string;
  private hiddenValues = 0;
  private text = '';

  constructor(
    private readonly payload: Payload,
    private readonly run: Run,
  ) {
    this.host = run.host;
    this.attachmentDir = run.attachmentDir ?? run.runDir;
    for (const { key, name, template } of payload.variables) {
      this.env[name] = template;
      const value = this.host.env[name];
      if (value !== undefined) this.secretEnv[name] = value;
      this.deliver(key, 'process environment');
    }
    for (const { key, name, path } of payload.ownServers) this.deliver(key, `already in ${path}`, name);
  }

  /** The project's variables that hold no reference, and so may be written into a harness's settings. */
  get plainVariables(): Record<string, string> {
    const plain = this.payload.variables.filter(({ template }) => !variablesIn(template).length);
    return Object.fromEntries(plain.map(({ name, template }) => [name, template]));
  }

  /** What the agent must be able to read, the on-demand texts included. */
  get readable(): { key: string; path: string }[] {
    const attached = this.payload.passages.filter(({ attachment }) => attachment !== undefined);
    return [
      ...this.payload.readable,
      ...attached.map(({ key }) => ({ key, path: join(this.attachmentDir, attachmentPath(key)) })),
    ];
  }

  /** For a harness that cannot take a skills folder for one launch. */
  get skillPassages(): KeyedPassage[] {
    return this.payload.skills.map(skillPassage);
  }

  /** For a harness that can. The rest are `skillPointers`. */
  get loadedSkills(): Payload['skills'] {
    return this.payload.skills.filter(({ pointerOnly }) => !pointerOnly);
  }

  get skillPointers(): KeyedPassage[] {
    return this.payload.skills.filter(({ pointerOnly }) => pointerOnly).map(skillPassage);
  }

  /** The folders outside the working one that must be readable, for a harness that grants nothing narrower. */
  grantFolders(mechanism: string): string[] {
    const folders = [...this.readable, ...this.payload.skills]
      .filter(({ path }) => !isInside(path, this.run.cwd))
      .map(({ key, path }) => ({ key, folder: this.host.stat(path)?.kind === 'directory' ? path : dirname(path) }));
    this.grants.push(
      ...folders.map(({ key, folder }) => ({ item: key, access: 'read' as const, subject: `${mechanism} ${folder}` })),
    );
    return unique(folders.map(({ folder }) => folder));
  }

  pathOf(file: string): string {
    return join(this.run.runDir, file);
  }

  file(path: string, content: string): string {
    this.files.set(path, { path, content });
    return this.pathOf(path);
  }

  json(path: string, value: unknown): string {
    return this.file(path, `${JSON.stringify(value, null, 2)}\n`);
  }

  link(path: string, linkTo: string): string {
    this.files.set(path, { path, linkTo });
    return this.pathOf(path);
  }

  deliver(key: string, target: string, nativeName?: string): void {
    this.deliveries.set(key, { target, nativeName });
  }

  /** Renders the View's text, with any passages that this harness needs besides, for delivery through `target`. */
  renderText(target: string, extra: readonly KeyedPassage[] = []): string {
    const passages = [...this.payload.passages, ...extra];
    for (const { key, attachment } of passages) {
      this.deliver(key, target);
      if (attachment !== undefined) this.file(attachmentPath(key), `${attachment}\n`);
    }
    return (this.text = render(passages, this.attachmentDir));
  }

  /** Puts a value in the process environment alone, and returns the name of its variable. */
  hide(template: string, encode = (value: string) => value): string {
    return this.hideValue(encode(expandVariables(template, layeredEnv(this.host.env, this.secretEnv))));
  }

  setVariable(name: string, shown: string, actual = shown): void {
    this.env[name] = shown;
    this.secretEnv[name] = actual;
  }

  /** The servers to project, with every borrowed value turned into a reference. */
  servers(): NamedServer[] {
    return this.payload.servers.map((server) => ({ ...server, definition: this.withHiddenValues(server.definition) }));
  }

  build(command: string): Projection {
    const { args, env, grants, text, deliveries, preflights, secretEnv } = this;
    const tooLarge = tooLargeFor(command, [...args, ...Object.values(secretEnv)]);
    if (tooLarge) this.run.report.add(diagnostic('projection-too-large', tooLarge));
    return {
      ...(tooLarge && { refusal: { code: 'projection-too-large', ...tooLarge } }),
      plan: { command, cwd: this.run.cwd, args, env, grants, text, files: [...this.files.values()] },
      deliveries,
      preflights,
      secretEnv,
      secrets: this.secrets(),
    };
  }

  private hideValue(value: string): string {
    const name = `BINDERY_VALUE_${++this.hiddenValues}`;
    this.env[name] = '[hidden]';
    this.secretEnv[name] = value;
    return name;
  }

  private withHiddenValues(server: ServerDefinition): ServerDefinition {
    const variables = variablesFor(this.host.env, server);
    const hidden = withoutValues(withoutUnset(server, this.host.env), (value) =>
      referTo(this.hideValue(expandVariables(value, variables))),
    );
    if (hidden.transport !== 'stdio' || !server.home) return hidden;
    const added = mapValues(server.home.added ?? {}, (value) => referTo(this.hideValue(value)));
    return { ...hidden, env: { ...added, ...hidden.env }, home: { inherited: server.home.inherited } };
  }

  private secrets(): string[] {
    const { servers, variables } = this.payload;
    const env = layeredEnv(this.host.env, this.secretEnv);
    const valuesOf = (templates: readonly string[], from: Env) =>
      templates.flatMap(variablesIn).flatMap(({ name }) => from[name] ?? []);
    const secrets = valuesOf(
      variables.map(({ template }) => template),
      env,
    );
    for (const { definition } of servers) {
      const values = Object.values(definition.transport === 'stdio' ? definition.env : definition.headers);
      secrets.push(...valuesOf(values, variablesFor(env, definition)), ...secretValues(definition.home?.added ?? {}));
      if (definition.borrowed) secrets.push(...values.map((value) => value.replace(/^Bearer /, '')));
    }
    return secrets.filter((value) => !ORDINARY_VALUE.test(value));
  }
}
