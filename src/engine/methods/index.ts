import type { Settings } from '../settings.ts';
import { TEXT_ANALYSIS } from '../text/analysis.ts';
import { bayesMethod } from './bayes/method.ts';
import { linearMethod } from './linear/method.ts';
import type { Fitter, Method, Reading } from './method.ts';
import { METHOD_NAMES, type MethodName } from './names.ts';
import { semanticMethod } from './semantic/method.ts';
import { frozenStatistics } from './statistics.ts';
import { treeMethod } from './tree/method.ts';

export const METHODS: Record<MethodName, Method> = {
  LINEAR: linearMethod,
  WEIGHTED_BAYES: bayesMethod('WEIGHTED_BAYES'),
  BAYES: bayesMethod('BAYES'),
  TREE: treeMethod,
  SEMANTIC: semanticMethod,
};

/** What can be fitted and stored: each method's model, and the term statistics that a version or a file must keep. */
export type Part = MethodName | 'STATISTICS';

export const PARTS: Record<Part, Fitter> = { ...METHODS, STATISTICS: frozenStatistics };

/** The methods that a classifier with these settings has. */
export const methodsOf = ({ method }: Pick<Settings, 'method'>): MethodName[] =>
  METHOD_NAMES.filter((name) => name === method || !METHODS[name].isOptional);

/** A part that reads vectors needs the encoder, and learns from unlabelled documents too. */
export const readsUnlabelled = (part: Part): boolean => PARTS[part].reads.includes('vector');

export const readingsOf = (parts: readonly Part[]): Reading[] => [
  ...new Set(parts.flatMap((part) => PARTS[part].reads)),
];

/** What a stored part must have been made with, for this program to use it. */
export interface Signature {
  format: number;
  /** The version of the text analysis. */
  analyser: string;
}

export const signatureOf = (part: Part): Signature => ({ format: PARTS[part].format, analyser: String(TEXT_ANALYSIS) });

export function isUsable(part: Part, { format, analyser }: Signature): boolean {
  const current = signatureOf(part);
  return format === current.format && analyser === current.analyser;
}
