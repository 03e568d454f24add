// Released names that have been replaced. They stay for the programs that use them.
import type { ExplainInput } from './explain';
import { NativeFileCollector, type RawNativeFile } from './native/collector';
import type { InjectedEntry, RenderedText } from './resolve/injected';
import { repoFingerprints } from './resolve/repo-fingerprints';

/** @deprecated Use `ExplainInput`. */
export type Question = ExplainInput;

/** @deprecated Use `RawNativeFile`. */
export type Found = RawNativeFile;

/** @deprecated Use `NativeFileCollector`. */
export const Findings = NativeFileCollector;
/** @deprecated Use `NativeFileCollector`. */
export type Findings = NativeFileCollector;

/** @deprecated Use `InjectedEntry`. */
export type Offered = InjectedEntry;

/** @deprecated Use `RenderedText`. */
export type Ready = RenderedText;

/** @deprecated Use `repoFingerprints`. */
export const marksOf = repoFingerprints;
