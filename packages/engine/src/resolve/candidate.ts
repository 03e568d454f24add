import {
  type Binding,
  type Instruction,
  type ItemList,
  type Knowledge,
  NOUNS,
  type Reason,
  type Resource,
  type Skill,
  type Step,
  type Tool,
} from '@bindery/schema';
import type { Catalog, Declared } from '../catalog/catalog';
import { declarationSteps } from './declarations';
import type { RenderedText } from './injected';

export type Subject =
  | { kind: 'binding'; value: Binding }
  | { kind: 'resource'; value: Resource & { status?: string } }
  | { kind: 'fact'; value: string | { task: string } }
  | { kind: 'note'; value: string }
  | { kind: 'env'; value: string }
  | { kind: 'instruction'; value: Instruction }
  | { kind: 'knowledge'; value: Knowledge }
  | { kind: 'skill'; value: Skill }
  | { kind: 'tool'; value: Tool };

/** Something that could reach the model, with its layers already applied. */
export type Candidate = Subject & {
  readonly key: string;
  readonly id: string;
  readonly tags: readonly string[];
  readonly provenance: readonly Step[];
  /** Why it is selected, if it was injected. */
  readonly reason?: Reason;
  readonly profileField?: string;
  readonly dropIfDuplicate?: boolean;
  readonly ready?: RenderedText;
  /** Only an overlay that has expired declared it. */
  readonly expired?: boolean;
  readonly needsApproval?: boolean;
};

export type CandidateOf<Kind extends Subject['kind']> = Candidate & { kind: Kind };

export const candidateOf = (catalog: Catalog, declared: Declared<ItemList>) =>
  ({
    kind: NOUNS[declared.list],
    value: declared.entry,
    key: declared.key,
    id: declared.entry.id,
    tags: declared.entry.tags ?? [],
    needsApproval: declared.needsApproval ?? declared.held,
    dropIfDuplicate: declared.dropIfDuplicate ?? declared.secondary,
    provenance: declarationSteps(catalog, declared),
  }) as Candidate;
