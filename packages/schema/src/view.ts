import { z } from 'zod';
import { Diagnostic } from './diagnostic';
import { Kind } from './keys';

export const LAYERS = ['user', 'project', 'profile', 'session'] as const;
export const Layer = z.enum(LAYERS);
export type Layer = z.infer<typeof Layer>;

export const Reason = z.object({ code: z.string(), message: z.string() });
export type Reason = z.infer<typeof Reason>;

/** One decision about an item, recorded when it was made. */
export const Step = z.object({
  layer: Layer,
  source: z.string(),
  action: z.enum(['declared', 'bound', 'set', 'selected', 'excluded', 'deferred', 'extended', 'expired']),
  detail: z.string().optional(),
  field: z.string().optional(),
  value: z.string().optional(),
  via: z.string().optional().describe('The key of the item that brought this one along.'),
  overridden: z.boolean().optional().describe('A later step replaced this value.'),
});
export type Step = z.infer<typeof Step>;

export const Inclusion = z.enum(['always', 'on-demand', 'omitted']);
export type Inclusion = z.infer<typeof Inclusion>;

export const Item = z.object({
  key: z.string(),
  kind: Kind,
  inclusion: Inclusion,
  reason: Reason,
  provenance: z.array(Step),
  target: z.string().nullable().describe('The native mechanism that carries an included item.'),
  tokens: z.int().describe('An estimate of what the item costs in every request.'),
  enforced: z.literal(false).optional(),
  path: z.string().optional(),
  nativeName: z.string().optional().describe('What the harness calls this server or skill.'),
  text: z.string().optional().describe('What the model reads.'),
  fromFile: z.boolean().optional().describe('The text comes from a file, so it needs the token.'),
});
export type Item = z.infer<typeof Item>;

export const PlanFile = z.object({ path: z.string(), content: z.string().optional(), linkTo: z.string().optional() });
export type PlanFile = z.infer<typeof PlanFile>;

export const Grant = z.object({ item: z.string(), access: z.enum(['read', 'call']), subject: z.string() });
export type Grant = z.infer<typeof Grant>;

export const Plan = z.object({
  command: z.string(),
  cwd: z.string(),
  grants: z.array(Grant).describe('Every permission that this launch adds.'),
  args: z.array(z.string()).optional(),
  env: z
    .record(z.string(), z.string())
    .optional()
    .describe('Variables that the launch adds, with references unexpanded.'),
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
    chain: z.array(z.string()).describe('The Profiles that it inherits from, furthest first, then itself.'),
    provenance: z.array(Step),
  }),
  harness: z.object({ id: z.string(), name: z.string(), path: z.string().nullable(), version: z.string().nullable() }),
  sources: z.array(z.object({ layer: Layer, source: z.string(), expiresAt: z.string().optional() })),
  items: z.array(Item),
  omitted: z.array(z.object({ code: z.string(), count: z.int() })),
  diagnostics: z.array(Diagnostic),
  waived: z.array(WaivedDiagnostic),
  redactions: z.array(Redaction),
  budget: z.object({
    estimated: z.literal(true),
    projected: z.int(),
    total: z.int(),
    limit: z.int().nullable(),
  }),
  plan: Plan,
  withheld: z.string().optional().describe('What this reply leaves out for want of the token.'),
});
export type View = z.infer<typeof View>;
