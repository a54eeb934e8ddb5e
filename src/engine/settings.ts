import type { MethodName } from './methods/names.ts';

/** A classifier's settings. The GraphQL schema describes each. */
export interface Settings {
  method: MethodName;
  encoder: string | null;
  multiLabel: boolean;
  minConfidence: number;
  minRelevance: number;
  historyDays: number;
  theta: number | null;
  alpha: number;
  cfThreshold: number;
  featureLimit: number | null;
  minTermDocuments: number;
  minCooccurrence: number;
  minLeafDocuments: number;
  asPublished: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  method: 'LINEAR',
  encoder: null,
  multiLabel: false,
  minConfidence: 0.5,
  minRelevance: 0.5,
  historyDays: 30,
  theta: null,
  alpha: 0.5,
  cfThreshold: 0,
  featureLimit: null,
  minTermDocuments: 2,
  minCooccurrence: 2,
  minLeafDocuments: 3,
  asPublished: false,
};
