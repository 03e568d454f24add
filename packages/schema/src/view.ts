import { z } from 'zod';
import { Diagnostic } from './diagnostic';
import { CheckState } from './freshness';
import { Kind } from './keys';
import { NativeFile } from './native';
import { Layer, Reason, Step } from './provenance';

export const Inclusion = z.enum(['always', 'on-demand', 'omitted']);
export type Inclusion = z.infer<typeof Inclusion>;

export const Measurement = z.object({
  tools: z.array(z.object({ name: z.string(), tokens: z.int() })),
  instructionTokens: z.int().optional().describe("Of the server's own instructions, which `tokens` includes."),
  tokens: z.int(),
  measuredAt: z.iso.datetime(),
});
export type Measurement = z.infer<typeof Measurement>;

const Level = z.enum(['native', 'adapted', 'prompt-only', 'none']);
export const Support = z.object({ text: Level, knowledge: Level, skills: Level, mcp: Level });
export type Support = z.infer<typeof Support>;

export const Item = z.object({
  key: z.string(),
  kind: Kind,
  inclusion: Inclusion,
  reason: Reason,
  provenance: z.array(Step),
  target: z.string().nullable().describe('The native mechanism that carries an included item.'),
  tokens: z.int().describe('An estimate of what the item costs in every request.'),
  measuredAt: z.iso.datetime().optional().describe('When a full probe found `tokens` for this server.'),
  enforced: z.literal(false).optional(),
  offered: z
    .boolean()
    .optional()
    .describe('It is made for this View, as a persona is, and has no entry in the catalog.'),
  freshness: CheckState.optional().describe('The worst of its checks.'),
  digest: z.string().optional().describe('Changes when what it contributes does.'),
  path: z.string().optional(),
  nativeName: z.string().optional().describe('What the harness calls this server or skill.'),
  fields: z
    .record(z.string(), z.enum(['kept', 'converted', 'lost']))
    .optional()
    .describe("What becomes of each field of a server's definition."),
  localOnly: z.boolean().optional().describe('This server works only on the machine that runs the harness.'),
  text: z.string().optional().describe('What the model reads.'),
  fromFile: z.boolean().optional().describe('The text comes from a file, so it needs the token.'),
});
export type Item = z.infer<typeof Item>;

export const PlanFile = z.object({ path: z.string(), content: z.string().optional(), linkTo: z.string().optional() });
export type PlanFile = z.infer<typeof PlanFile>;

export const Grant = z.object({ item: z.string(), access: z.enum(['read', 'call']), subject: z.string() });
export type Grant = z.infer<typeof Grant>;

export const Rule = z.object({
  rule: z.string(),
  source: z.string(),
  enforced: z.boolean().describe('By the harness. Bindery enforces nothing.'),
  detail: z.string().describe('The native setting that carries it, or why none can.'),
});
export type Rule = z.infer<typeof Rule>;

export const Plan = z.object({
  command: z.string(),
  cwd: z.string(),
  grants: z.array(Grant).describe('Every permission that this launch adds.'),
  args: z.array(z.string()).optional(),
  env: z
    .record(z.string(), z.string())
    .optional()
    .describe('Variables that the launch adds, with references unexpanded.'),
  input: z
    .array(z.string())
    .optional()
    .describe('The lines that carry the text on standard input. A <name> stands for what only the launch knows.'),
  files: z.array(PlanFile).optional().describe('What goes into the run folder.'),
  text: z.string().optional().describe('The exact text that Bindery gives the model.'),
});
export type Plan = z.infer<typeof Plan>;

export const Redaction = z.object({ path: z.string(), line: z.int(), rule: z.string(), item: z.string().optional() });
export type Redaction = z.infer<typeof Redaction>;

export const WaivedDiagnostic = Diagnostic.extend({
  waiver: z.object({ source: z.string(), at: z.string(), reason: z.string().optional() }),
});
export type WaivedDiagnostic = z.infer<typeof WaivedDiagnostic>;

export const ViewProject = z.object({
  id: z.string().nullable().describe('Null in a folder that no project holds.'),
  root: z.string(),
  cwd: z.string(),
  reason: Reason.describe('Why this project was chosen.'),
});
export type ViewProject = z.infer<typeof ViewProject>;

export const View = z.object({
  digest: z.string(),
  project: ViewProject,
  profile: z.object({
    id: z.string(),
    model: z.string().nullable(),
    native: z.record(z.string(), z.unknown()).describe('Its settings for this harness.'),
    chain: z.array(z.string()).describe('The Profiles that it inherits from, furthest first, then itself.'),
    provenance: z.array(Step),
  }),
  harness: z.object({
    id: z.string(),
    name: z.string(),
    path: z.string().nullable(),
    version: z.string().nullable(),
    support: Support,
    verified: z.boolean().describe('Whether its adapter is tested against the real program.'),
  }),
  sources: z.array(z.object({ layer: Layer, source: z.string(), expiresAt: z.string().optional() })),
  items: z.array(Item),
  omitted: z.array(z.object({ code: z.string(), count: z.int() })),
  native: z.array(NativeFile).describe('What the harness loads by itself, in the order sent.'),
  diagnostics: z.array(Diagnostic),
  waived: z.array(WaivedDiagnostic),
  redactions: z.array(Redaction),
  budget: z.object({
    estimated: z.literal(true),
    projected: z.int(),
    native: z.int(),
    total: z.int(),
    limit: z.int().nullable(),
    servers: z
      .array(z.object({ key: z.string(), measured: Measurement.nullable() }))
      .describe('Apart from the total, since a harness may load tool definitions only when needed.'),
    uncounted: z
      .array(z.object({ source: z.string(), why: z.string() }))
      .optional()
      .describe('What adds context, and cannot be sized without running it. A View from release 0.1.0 lacks this.'),
    parts: z
      .array(z.object({ origin: z.enum(['item', 'native', 'framing']), name: z.string(), tokens: z.int() }))
      .describe('Largest first.'),
  }),
  rules: z.array(Rule).optional().describe('The limits that a policy asks for.'),
  plan: Plan,
  withheld: z.string().optional().describe('What this reply leaves out for want of the token.'),
});
export type View = z.infer<typeof View>;
