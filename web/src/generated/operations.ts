/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type CategoryInput = {
  description?: string | null | undefined;
  name: string;
  parent?: string | null | undefined;
  seedWords?: Array<string> | null | undefined;
};

export type ChangeKind =
  | 'CATEGORIES'
  | 'DICTIONARY'
  | 'FORGET'
  | 'LABEL'
  | 'LEARN'
  | 'REVERT'
  | 'SETTINGS'
  | 'STORE'
  | 'UNDO';

export type CrawlInput = {
  includeForgotten?: boolean | null | undefined;
  labels?: Array<string> | null | undefined;
  maxDepth?: number;
  maxPages?: number;
  repeat?: string | null | undefined;
  search?: SearchSeedInput | null | undefined;
  sites?: Array<string> | null | undefined;
  urls?: Array<string> | null | undefined;
};

export type DictionaryInput = {
  addStopWords?: Array<string> | null | undefined;
  addWords?: Array<string> | null | undefined;
  removeStopWords?: Array<string> | null | undefined;
  removeWords?: Array<string> | null | undefined;
};

export type DocumentFilter = {
  category?: string | null | undefined;
  datedBefore?: string | null | undefined;
  datedFrom?: string | null | undefined;
  metadata?: unknown;
  outcome?: Outcome | null | undefined;
  predicted?: string | null | undefined;
  publishedBefore?: string | null | undefined;
  publishedFrom?: string | null | undefined;
  rejected?: boolean | null | undefined;
  role?: Role | null | undefined;
  search?: string | null | undefined;
  site?: string | null | undefined;
  source?: string | null | undefined;
  storedFrom?: string | null | undefined;
  story?: string | number | null | undefined;
};

export type DocumentOrder =
  | 'LEAST_CONFIDENT'
  | 'NEWEST'
  | 'OLDEST'
  | 'RELEVANCE'
  | 'SUSPECT_LABEL';

export type Effect =
  | 'BROKEN'
  | 'FIXED'
  | 'STILL_WRONG';

export type Interval =
  | 'DAY'
  | 'MONTH'
  | 'WEEK';

export type JobKind =
  | 'COMPARE'
  | 'CRAWL'
  | 'DELIVER'
  | 'DICTIONARY'
  | 'ENCODE'
  | 'EVALUATE'
  | 'SETTLE'
  | 'TUNE';

export type JobState =
  | 'CANCELLED'
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type Method =
  | 'BAYES'
  | 'LINEAR'
  | 'SEMANTIC'
  | 'TREE'
  | 'WEIGHTED_BAYES';

export type Outcome =
  | 'ACCEPTED'
  | 'FAILED_LEAF'
  | 'LOW_CONFIDENCE'
  | 'NO_EVIDENCE'
  | 'OFF_TOPIC';

export type Ranking =
  | 'ASSOCIATION'
  | 'CHI_SQUARE'
  | 'COMBINED_FREQUENCY'
  | 'INFORMATION_GAIN'
  | 'LOG_ODDS';

export type Role =
  | 'HELD_OUT'
  | 'TRAINING'
  | 'UNLABELLED';

export type SearchSeedInput = {
  expansionRounds?: number;
  queries: Array<string>;
  urlTemplate: string;
};

export type SeenLabels = {
  labels: Array<string>;
  role: Role;
};

export type SettingsInput = {
  alpha?: number | null | undefined;
  asPublished?: boolean | null | undefined;
  cfThreshold?: number | null | undefined;
  encoder?: string | null | undefined;
  featureLimit?: number | null | undefined;
  historyDays?: number | null | undefined;
  method?: Method | null | undefined;
  minConfidence?: number | null | undefined;
  minCooccurrence?: number | null | undefined;
  minLeafDocuments?: number | null | undefined;
  minRelevance?: number | null | undefined;
  minTermDocuments?: number | null | undefined;
  multiLabel?: boolean | null | undefined;
  theta?: number | null | undefined;
};

export type TextField =
  | 'TEXT'
  | 'TITLE';

export type TextInput = {
  html?: string | null | undefined;
  key?: string | number | null | undefined;
  metadata?: unknown;
  publishedAt?: string | null | undefined;
  source?: string | null | undefined;
  text?: string | null | undefined;
  title?: string | null | undefined;
  url?: string | null | undefined;
};

export type Tunable =
  | 'ALPHA'
  | 'CF_THRESHOLD'
  | 'FEATURE_LIMIT'
  | 'MIN_RELEVANCE'
  | 'THETA';

export type WatchInput = {
  categories?: Array<string> | null | undefined;
  minConfidence?: number | null | undefined;
  name: string;
  newStoriesOnly?: boolean;
  secret?: string | null | undefined;
  webhookUrl?: string | null | undefined;
};

export type ListedFragment = { key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null };

export type DocumentsQueryVariables = Exact<{
  classifier: string;
  filter: DocumentFilter;
  orderBy?: DocumentOrder | null | undefined;
  after?: string | null | undefined;
}>;


export type DocumentsQuery = { classifier: { documents: { totalCount: number, nodes: Array<{ key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null };

export type QueueQueryVariables = Exact<{
  classifier: string;
  filter: DocumentFilter;
  orderBy: DocumentOrder;
  first: number;
  isSuspects: boolean;
}>;


export type QueueQuery = { classifier: { documents: { totalCount: number, nodes: Array<{ key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, suggestion?: { name: string } | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null }> } } | null };

export type DocumentTextQueryVariables = Exact<{
  classifier: string;
  key: string | number;
}>;


export type DocumentTextQuery = { classifier: { document: { text: string, url: string | null, source: string | null, storedAt: string, metadata: unknown, key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, story: { id: string, size: number }, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null } | null } | null };

export type DocumentVerdictQueryVariables = Exact<{
  classifier: string;
  key: string | number;
}>;


export type DocumentVerdictQuery = { classifier: { document: { classification: { outcome: Outcome, confidence: number, relevance: number, categories: Array<{ name: string }>, scores: Array<{ probability: number, category: { name: string } }>, evidence: Array<{ word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> }> } } | null } | null };

export type StandingsQueryVariables = Exact<{
  classifier: string;
  keys: Array<string | number> | string | number;
}>;


export type StandingsQuery = { classifier: { documentsByKey: Array<{ key: string, role: Role, labels: Array<{ name: string }> } | null> } | null };

export type LabelMutationVariables = Exact<{
  classifier: string;
  keys: Array<string | number> | string | number;
  labels: Array<string> | string;
  expected?: SeenLabels | null | undefined;
}>;


export type LabelMutation = { label: { id: string | null } };

export type ConfirmLabelsMutationVariables = Exact<{
  classifier: string;
  keys: Array<string | number> | string | number;
  confirmed: boolean;
  expected?: SeenLabels | null | undefined;
}>;


export type ConfirmLabelsMutation = { confirmLabels: number };

export type ForgetMutationVariables = Exact<{
  classifier: string;
  keys?: Array<string | number> | string | number | null | undefined;
  filter?: DocumentFilter | null | undefined;
  dryRun: boolean;
  expectedCount?: number | null | undefined;
}>;


export type ForgetMutation = { forget: { removed: number, updated: number, unrestorable: number } };

export type FieldValuesQueryVariables = Exact<{
  classifier: string;
  field: string;
  filter: DocumentFilter;
}>;


export type FieldValuesQuery = { classifier: { countsBy: Array<{ value: string, documentCount: number }> } | null };

export type SomeMetadataQueryVariables = Exact<{
  classifier: string;
}>;


export type SomeMetadataQuery = { classifier: { documents: { nodes: Array<{ metadata: unknown }> } } | null };

export type ServedFragment = { accuracy: number, minRelevance: number, offTopicCount: number, falseAlarms: number, categories: Array<{ category: string, precision: number | null, recall: number | null, support: number }>, confusion: Array<{ expected: string | null, predicted: string | null, count: number }>, relevanceThresholds: Array<{ minRelevance: number, recall: number | null, misses: number, falseAlarms: number, falseAlarmRate: number | null }> };

export type ScoredFragment = { method: Method, accuracy: number, coverage: number, acceptedAccuracy: number | null, macroF1: number, calibrationError: number, served: { accuracy: number, minRelevance: number, offTopicCount: number, falseAlarms: number, categories: Array<{ category: string, precision: number | null, recall: number | null, support: number }>, confusion: Array<{ expected: string | null, predicted: string | null, count: number }>, relevanceThresholds: Array<{ minRelevance: number, recall: number | null, misses: number, falseAlarms: number, falseAlarmRate: number | null }> } | null, thresholds: Array<{ minConfidence: number, precision: number | null, coverage: number, labelPrecision: number | null, labelRecall: number | null }> };

export type TunedFragment = { setting: Tunable, best: number, isCurrent: boolean, points: Array<{ value: number, accuracy: number, featureCount: number }> };

export type AnalysesQueryVariables = Exact<{
  classifier: string;
}>;


export type AnalysesQuery = { classifier: { evaluations: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null }>, tunings: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null, result:
        | { __typename: 'Comparison' }
        | { __typename: 'CrawlReport' }
        | { __typename: 'Evaluation' }
        | { __typename: 'Tuning', setting: Tunable, best: number, isCurrent: boolean, points: Array<{ value: number, accuracy: number, featureCount: number }> }
       | null }> } | null };

export type EvaluationResultQueryVariables = Exact<{
  id: string | number;
}>;


export type EvaluationResultQuery = { job: { result:
      | { __typename: 'Comparison' }
      | { __typename: 'CrawlReport' }
      | { __typename: 'Evaluation', revision: number, folds: number | null, version: string | null, reprintCount: number | null, documentCount: number, methods: Array<{ method: Method, accuracy: number, coverage: number, acceptedAccuracy: number | null, macroF1: number, calibrationError: number, served: { accuracy: number, minRelevance: number, offTopicCount: number, falseAlarms: number, categories: Array<{ category: string, precision: number | null, recall: number | null, support: number }>, confusion: Array<{ expected: string | null, predicted: string | null, count: number }>, relevanceThresholds: Array<{ minRelevance: number, recall: number | null, misses: number, falseAlarms: number, falseAlarmRate: number | null }> } | null, thresholds: Array<{ minConfidence: number, precision: number | null, coverage: number, labelPrecision: number | null, labelRecall: number | null }> }> }
      | { __typename: 'Tuning' }
     | null } | null };

export type CellQueryVariables = Exact<{
  id: string | number;
  expected?: string | null | undefined;
  predicted?: string | null | undefined;
}>;


export type CellQuery = { job: { result:
      | { __typename: 'Comparison' }
      | { __typename: 'CrawlReport' }
      | { __typename: 'Evaluation', methods: Array<{ method: Method, served: { cell: Array<{ document: { key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null } | null }> } | null }> }
      | { __typename: 'Tuning' }
     | null } | null };

export type EvaluateMutationVariables = Exact<{
  classifier: string;
  folds?: number | null | undefined;
}>;


export type EvaluateMutation = { evaluate: { id: string } };

export type TuneMutationVariables = Exact<{
  classifier: string;
  setting: Tunable;
}>;


export type TuneMutation = { tune: { id: string } };

export type UndoMutationVariables = Exact<{
  classifier: string;
  change: string | number;
}>;


export type UndoMutation = { undo: { kept: Array<string> } };

export type EntryFragment = { id: string, kind: ChangeKind, at: string, sources: Array<string>, added: number, updated: number, removed: number, relabelled: number, undoable: boolean, undoneBy: string | null };

export type ChangesQueryVariables = Exact<{
  classifier: string;
  first: number;
}>;


export type ChangesQuery = { classifier: { history: Array<{ id: string, kind: ChangeKind, at: string, sources: Array<string>, added: number, updated: number, removed: number, relabelled: number, undoable: boolean, undoneBy: string | null }> } | null };

export type PeriodFragment = { start: string, documentCount: number, rejected: number, reviewed: number, agreement: number | null };

export type DriftQueryVariables = Exact<{
  classifier: string;
}>;


export type DriftQuery = { classifier: { drift: Array<{ start: string, documentCount: number, rejected: number, reviewed: number, agreement: number | null }> } | null };

export type SavedFragment = { name: string, note: string | null, savedAt: string, documentCount: number, promoted: boolean };

export type VersionsQueryVariables = Exact<{
  classifier: string;
}>;


export type VersionsQuery = { classifier: { versions: Array<{ name: string, note: string | null, savedAt: string, documentCount: number, promoted: boolean }> } | null };

export type SaveVersionMutationVariables = Exact<{
  classifier: string;
  name: string;
  note?: string | null | undefined;
}>;


export type SaveVersionMutation = { saveVersion: { id: string } };

export type PromoteVersionMutationVariables = Exact<{
  classifier: string;
  name?: string | null | undefined;
}>;


export type PromoteVersionMutation = { promoteVersion: { name: string } };

export type DeleteVersionMutationVariables = Exact<{
  classifier: string;
  name: string;
}>;


export type DeleteVersionMutation = { deleteVersion: boolean };

export type RevertMutationVariables = Exact<{
  classifier: string;
  name: string;
}>;


export type RevertMutation = { revert: { id: string | null } };

export type CompareVersionsMutationVariables = Exact<{
  classifier: string;
  from: string;
  to: string;
}>;


export type CompareVersionsMutation = { compareVersions: { id: string } };

export type SideFragment = { version: string, score: { served: { accuracy: number, precision: number | null, recall: number | null, falseAlarms: number } | null } };

export type ComparedFragment = { documentCount: number, learnedCount: number, reprintCount: number, fixed: number, broken: number, stillWrong: number, from: { version: string, score: { served: { accuracy: number, precision: number | null, recall: number | null, falseAlarms: number } | null } }, to: { version: string, score: { served: { accuracy: number, precision: number | null, recall: number | null, falseAlarms: number } | null } }, differences: Array<{ effect: Effect, document: { key: string, title: string | null, excerpt: string } | null, from: { categories: Array<string> }, to: { categories: Array<string> } }> };

export type ComparisonQueryVariables = Exact<{
  id: string | number;
}>;


export type ComparisonQuery = { job: { id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null, result:
      | { __typename: 'Comparison', documentCount: number, learnedCount: number, reprintCount: number, fixed: number, broken: number, stillWrong: number, from: { version: string, score: { served: { accuracy: number, precision: number | null, recall: number | null, falseAlarms: number } | null } }, to: { version: string, score: { served: { accuracy: number, precision: number | null, recall: number | null, falseAlarms: number } | null } }, differences: Array<{ effect: Effect, document: { key: string, title: string | null, excerpt: string } | null, from: { categories: Array<string> }, to: { categories: Array<string> } }> }
      | { __typename: 'CrawlReport' }
      | { __typename: 'Evaluation' }
      | { __typename: 'Tuning' }
     | null } | null };

export type CrawlMutationVariables = Exact<{
  classifier: string;
  input: CrawlInput;
}>;


export type CrawlMutation = { crawl: { id: string } };

export type JobStatusFragment = { id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null };

export type ListedJobFragment = { id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null, crawl: { urls: Array<string>, searchTemplate: string | null, labels: Array<string> | null } | null, result:
    | { __typename: 'Comparison' }
    | { __typename: 'CrawlReport', stored: number, duplicates: number, unchanged: number, forgotten: number }
    | { __typename: 'Evaluation' }
    | { __typename: 'Tuning' }
   | null };

export type JobsQueryVariables = Exact<{
  classifier: string;
}>;


export type JobsQuery = { classifier: { jobs: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null, crawl: { urls: Array<string>, searchTemplate: string | null, labels: Array<string> | null } | null, result:
        | { __typename: 'Comparison' }
        | { __typename: 'CrawlReport', stored: number, duplicates: number, unchanged: number, forgotten: number }
        | { __typename: 'Evaluation' }
        | { __typename: 'Tuning' }
       | null }> } | null };

export type CrawlResultQueryVariables = Exact<{
  id: string | number;
}>;


export type CrawlResultQuery = { job: { result:
      | { __typename: 'Comparison' }
      | { __typename: 'CrawlReport', fetched: number, stored: number, duplicates: number, unchanged: number, forgotten: number, queries: Array<string>, failures: Array<{ url: string, reason: string }> }
      | { __typename: 'Evaluation' }
      | { __typename: 'Tuning' }
     | null } | null };

export type JobUpdatedSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type JobUpdatedSubscription = { jobUpdated: { id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null } };

export type CancelJobMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelJobMutation = { cancelJob: { id: string } };

export type TrainMutationVariables = Exact<{
  classifier: string;
}>;


export type TrainMutation = { train: { id: string } };

export type RepeatingFragment = { id: string, repeat: string, paused: boolean, nextAt: string | null, crawl: { urls: Array<string>, searchTemplate: string | null } };

export type SchedulesQueryVariables = Exact<{
  classifier: string;
}>;


export type SchedulesQuery = { classifier: { schedules: Array<{ id: string, repeat: string, paused: boolean, nextAt: string | null, crawl: { urls: Array<string>, searchTemplate: string | null } }> } | null };

export type PauseScheduleMutationVariables = Exact<{
  id: string | number;
  paused: boolean;
}>;


export type PauseScheduleMutation = { updateSchedule: { id: string } };

export type DeleteScheduleMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteScheduleMutation = { deleteSchedule: boolean };

export type RankedFragment = { score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } };

export type KeywordsQueryVariables = Exact<{
  classifier: string;
  category: string;
  by: Ranking;
  filter?: DocumentFilter | null | undefined;
  against?: DocumentFilter | null | undefined;
}>;


export type KeywordsQuery = { classifier: { category: { described: number, compared: number, keywords: Array<{ significant: boolean, score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } }> } | null } | null };

export type ContrastQueryVariables = Exact<{
  classifier: string;
  category: string;
  rival: string;
}>;


export type ContrastQuery = { classifier: { own: { name: string, documentCount: number, telling: Array<{ score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } }>, frequent: Array<{ score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } }> } | null, rival: { name: string, documentCount: number, telling: Array<{ score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } }>, frequent: Array<{ score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } }> } | null } | null };

export type WordStringsQueryVariables = Exact<{
  classifier: string;
  category: string;
  first: number;
}>;


export type WordStringsQuery = { classifier: { category: { wordStrings: { totalCount: number, nodes: Array<{ id: string, words: Array<string> }> } } | null } | null };

export type SnippetFragment = { before: string, match: string, after: string, document: { key: string } };

export type TermDetailsQueryVariables = Exact<{
  classifier: string;
  term: string;
  category: string;
}>;


export type TermDetailsQuery = { classifier: { usage: { documentCount: number, unlabelledCount: number, occurrences: number, categories: Array<{ documentCount: number, category: { name: string } }>, term: { related: Array<{ term: { text: string } }> } | null, ownContexts: Array<{ before: string, match: string, after: string, document: { key: string } }>, contexts: Array<{ before: string, match: string, after: string, document: { key: string } }> } | null } | null };

export type TermTrendQueryVariables = Exact<{
  classifier: string;
  term: string;
  interval: Interval;
}>;


export type TermTrendQuery = { classifier: { usage: { trend: Array<{ start: string, documentCount: number }> } | null } | null };

export type SuggestedWordsQueryVariables = Exact<{
  classifier: string;
}>;


export type SuggestedWordsQuery = { classifier: { suggestedWords: Array<{ text: string, documentFrequency: number, pieces: Array<string>, contexts: Array<{ before: string, match: string, after: string, document: { key: string } }> }> } | null };

export type SizesFragment = { characters: number, tokens: number, distinctTerms: number, meanRepetition: number | null };

export type RoleCountsQueryVariables = Exact<{
  classifier: string;
}>;


export type RoleCountsQuery = { classifier: { heldOut: { totalCount: number }, unlabelled: { totalCount: number } } | null };

export type CategoryStatisticsQueryVariables = Exact<{
  classifier: string;
}>;


export type CategoryStatisticsQuery = { classifier: { categories: Array<{ name: string, statistics: { characters: number, tokens: number, distinctTerms: number, meanRepetition: number | null } }> } | null };

export type DictionaryQueryVariables = Exact<{
  classifier: string;
}>;


export type DictionaryQuery = { classifier: { dictionary: { words: Array<string>, stopWords: Array<string> } } | null };

export type UpdateDictionaryMutationVariables = Exact<{
  classifier: string;
  change: DictionaryInput;
}>;


export type UpdateDictionaryMutation = { updateDictionary: { id: string } };

export type ConfigureMutationVariables = Exact<{
  classifier: string;
  settings: SettingsInput;
}>;


export type ConfigureMutation = { configureClassifier: { revision: number } };

export type DeleteClassifierMutationVariables = Exact<{
  classifier: string;
}>;


export type DeleteClassifierMutation = { deleteClassifier: boolean };

export type UpdateCategoryMutationVariables = Exact<{
  classifier: string;
  name: string;
  newName: string;
  parent?: string | null | undefined;
  description?: string | null | undefined;
  seedWords?: Array<string> | string | null | undefined;
}>;


export type UpdateCategoryMutation = { updateCategory: { name: string } };

export type MergeCategoriesMutationVariables = Exact<{
  classifier: string;
  from: Array<string> | string;
  into: string;
}>;


export type MergeCategoriesMutation = { mergeCategories: { revision: number } };

export type SummaryFragment = { name: string, revision: number, settledRevision: number, documentCount: number, termCount: number, promotedVersion: { name: string } | null, settings: { method: Method, encoder: string | null, multiLabel: boolean, minConfidence: number, minRelevance: number, historyDays: number, theta: number | null, alpha: number, cfThreshold: number, featureLimit: number | null, minTermDocuments: number, minCooccurrence: number, minLeafDocuments: number, asPublished: boolean }, categories: Array<{ name: string, description: string | null, seedWords: Array<string>, documentCount: number, parent: { name: string } | null }> };

export type ClassifiersQueryVariables = Exact<{ [key: string]: never; }>;


export type ClassifiersQuery = { timeZone: string, classifiers: Array<{ name: string, documentCount: number }> };

export type ClassifierSummaryQueryVariables = Exact<{
  classifier: string;
}>;


export type ClassifierSummaryQuery = { classifier: { name: string, revision: number, settledRevision: number, documentCount: number, termCount: number, promotedVersion: { name: string } | null, settings: { method: Method, encoder: string | null, multiLabel: boolean, minConfidence: number, minRelevance: number, historyDays: number, theta: number | null, alpha: number, cfThreshold: number, featureLimit: number | null, minTermDocuments: number, minCooccurrence: number, minLeafDocuments: number, asPublished: boolean }, categories: Array<{ name: string, description: string | null, seedWords: Array<string>, documentCount: number, parent: { name: string } | null }> } | null };

export type ClassifierChangedSubscriptionVariables = Exact<{
  classifier: string;
}>;


export type ClassifierChangedSubscription = { classifierChanged: { name: string, revision: number, settledRevision: number, documentCount: number, termCount: number, promotedVersion: { name: string } | null, settings: { method: Method, encoder: string | null, multiLabel: boolean, minConfidence: number, minRelevance: number, historyDays: number, theta: number | null, alpha: number, cfThreshold: number, featureLimit: number | null, minTermDocuments: number, minCooccurrence: number, minLeafDocuments: number, asPublished: boolean }, categories: Array<{ name: string, description: string | null, seedWords: Array<string>, documentCount: number, parent: { name: string } | null }> } };

export type CreateClassifierMutationVariables = Exact<{
  name: string;
  multiLabel: boolean;
}>;


export type CreateClassifierMutation = { createClassifier: { name: string } };

export type DefineCategoriesMutationVariables = Exact<{
  classifier: string;
  categories: Array<CategoryInput> | CategoryInput;
}>;


export type DefineCategoriesMutation = { defineCategories: { id: string | null } };

export type DeleteCategoryMutationVariables = Exact<{
  classifier: string;
  name: string;
}>;


export type DeleteCategoryMutation = { deleteCategory: { id: string | null } };

export type StoreMutationVariables = Exact<{
  classifier: string;
  documents: Array<TextInput> | TextInput;
}>;


export type StoreMutation = { store: { added: number, updated: number, unchanged: number, change: string | null } };

export type LatestEncodingQueryVariables = Exact<{
  classifier: string;
}>;


export type LatestEncodingQuery = { classifier: { jobs: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null }> } | null };

export type HeadlineFragment = { id: string, size: number, firstAt: string, lastAt: string, category: { name: string } | null, representative: { title: string | null, excerpt: string } };

export type LatestStoryQueryVariables = Exact<{
  classifier: string;
  before: string;
}>;


export type LatestStoryQuery = { classifier: { stories: { nodes: Array<{ lastAt: string }> } } | null };

export type StoriesQueryVariables = Exact<{
  classifier: string;
  filter: DocumentFilter;
  first: number;
}>;


export type StoriesQuery = { classifier: { stories: { totalCount: number, nodes: Array<{ id: string, size: number, firstAt: string, lastAt: string, category: { name: string } | null, representative: { title: string | null, excerpt: string } }> } } | null };

export type StoryDetailsQueryVariables = Exact<{
  id: string | number;
}>;


export type StoryDetailsQuery = { node:
    | { __typename: 'Category' }
    | { __typename: 'Classifier' }
    | { __typename: 'Document' }
    | { __typename: 'Job' }
    | { __typename: 'Schedule' }
    | { __typename: 'Story', id: string, size: number, firstAt: string, lastAt: string, keywords: Array<{ term: { text: string } }>, documents: { nodes: Array<{ key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null }> }, category: { name: string } | null, representative: { title: string | null, excerpt: string } }
    | { __typename: 'Term' }
    | { __typename: 'Tree' }
    | { __typename: 'TreeNode' }
    | { __typename: 'Version' }
    | { __typename: 'Watch' }
   | null };

export type EmergingQueryVariables = Exact<{
  classifier: string;
  filter: DocumentFilter;
  from?: string | null | undefined;
}>;


export type EmergingQuery = { classifier: { earlier: { totalCount: number }, emerging: { stories: Array<{ id: string, size: number, firstAt: string, lastAt: string, category: { name: string } | null, representative: { title: string | null, excerpt: string } }>, terms: Array<{ phrase: string }> } } | null };

export type LabelStoryMutationVariables = Exact<{
  classifier: string;
  story: string | number;
  labels: Array<string> | string;
}>;


export type LabelStoryMutation = { labelStory: { id: string | null, updated: number } };

export type TreeNodeDataFragment = { id: string, informationGain: number | null, confidence: number, documentCount: number, descendantCount: number, parent: { id: string } | null, branch: { min: number, max: number } | null, wordString: { words: Array<string>, category: { name: string } } | null, category: { name: string } | null, distribution: Array<{ documentCount: number, category: { name: string } }> };

export type TreePageQueryVariables = Exact<{
  classifier: string;
  first: number;
  after?: string | null | undefined;
}>;


export type TreePageQuery = { classifier: { tree: { nodes: { nodes: Array<{ id: string, informationGain: number | null, confidence: number, documentCount: number, descendantCount: number, parent: { id: string } | null, branch: { min: number, max: number } | null, wordString: { words: Array<string>, category: { name: string } } | null, category: { name: string } | null, distribution: Array<{ documentCount: number, category: { name: string } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null } | null };

export type StepFragment = { matchedWords: Array<string>, node: { id: string } };

export type TreePathMutationVariables = Exact<{
  classifier: string;
  text: string;
}>;


export type TreePathMutation = { classify: Array<{ outcome: Outcome, confidence: number, category: { name: string } | null, path: Array<{ matchedWords: Array<string>, node: { id: string } }> | null }> };

export type ClueFragment = { word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> };

export type VerdictFragment = { outcome: Outcome, confidence: number, relevance: number, categories: Array<{ name: string }>, scores: Array<{ probability: number, category: { name: string } }>, evidence: Array<{ word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> }> };

export type ClassifyMutationVariables = Exact<{
  classifier: string;
  text: string;
  method: Method;
}>;


export type ClassifyMutation = { classify: Array<{ outcome: Outcome, confidence: number, relevance: number, categories: Array<{ name: string }>, scores: Array<{ probability: number, category: { name: string } }>, evidence: Array<{ word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> }> }> };

export type WholeFragment = { key: string, title: string | null, text: string };

export type LookalikesQueryVariables = Exact<{
  classifier: string;
  search: string;
}>;


export type LookalikesQuery = { classifier: { documents: { nodes: Array<{ key: string, title: string | null, text: string }> } } | null };

export type DocumentRoleQueryVariables = Exact<{
  classifier: string;
  key: string | number;
}>;


export type DocumentRoleQuery = { classifier: { document: { role: Role } | null } | null };

export type LearnMutationVariables = Exact<{
  classifier: string;
  text: string;
  labels: Array<string> | string;
  dryRun: boolean;
}>;


export type LearnMutation = { learn: { id: string | null, keys: Array<string>, added: number } };

export type ExamplesQueryVariables = Exact<{
  classifier: string;
}>;


export type ExamplesQuery = { classifier: { documents: { nodes: Array<{ excerpt: string, key: string, title: string | null, text: string }> } } | null };

export type NeighboursQueryVariables = Exact<{
  classifier: string;
  text: string;
  method: Method;
}>;


export type NeighboursQuery = { classify: Array<{ examples: Array<{ document: { key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null } }> }> };

export type WatchedFragment = { id: string, name: string, minConfidence: number | null, newStoriesOnly: boolean, webhookHost: string | null, paused: boolean, needsSecret: boolean, waiting: number, categories: Array<{ name: string }> | null };

export type WatchesQueryVariables = Exact<{
  classifier: string;
}>;


export type WatchesQuery = { classifier: { watches: Array<{ id: string, name: string, minConfidence: number | null, newStoriesOnly: boolean, webhookHost: string | null, paused: boolean, needsSecret: boolean, waiting: number, categories: Array<{ name: string }> | null }> } | null };

export type DeliveredFragment = { id: string, createdAt: string, deliveredAt: string | null, attempts: number, error: string | null, confidence: number | null, document: { key: string, title: string | null, excerpt: string } | null, category: { name: string } | null };

export type DeliveriesQueryVariables = Exact<{
  id: string | number;
}>;


export type DeliveriesQuery = { node:
    | { __typename: 'Category' }
    | { __typename: 'Classifier' }
    | { __typename: 'Document' }
    | { __typename: 'Job' }
    | { __typename: 'Schedule' }
    | { __typename: 'Story' }
    | { __typename: 'Term' }
    | { __typename: 'Tree' }
    | { __typename: 'TreeNode' }
    | { __typename: 'Version' }
    | { __typename: 'Watch', id: string, name: string, minConfidence: number | null, newStoriesOnly: boolean, webhookHost: string | null, paused: boolean, needsSecret: boolean, waiting: number, deliveries: Array<{ id: string, createdAt: string, deliveredAt: string | null, attempts: number, error: string | null, confidence: number | null, document: { key: string, title: string | null, excerpt: string } | null, category: { name: string } | null }>, categories: Array<{ name: string }> | null }
   | null };

export type CreateWatchMutationVariables = Exact<{
  classifier: string;
  input: WatchInput;
}>;


export type CreateWatchMutation = { createWatch: { id: string } };

export type UpdateWatchMutationVariables = Exact<{
  id: string | number;
  paused: boolean;
  secret?: string | null | undefined;
}>;


export type UpdateWatchMutation = { updateWatch: { id: string } };

export type DeleteWatchMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteWatchMutation = { deleteWatch: boolean };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ListedFragmentDoc = new TypedDocumentString(`
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}
    `, {"fragmentName":"Listed"}) as unknown as TypedDocumentString<ListedFragment, unknown>;
export const ServedFragmentDoc = new TypedDocumentString(`
    fragment Served on ServedScore {
  accuracy
  minRelevance
  offTopicCount
  falseAlarms
  categories {
    category
    precision
    recall
    support
  }
  confusion {
    expected
    predicted
    count
  }
  relevanceThresholds {
    minRelevance
    recall
    misses
    falseAlarms
    falseAlarmRate
  }
}
    `, {"fragmentName":"Served"}) as unknown as TypedDocumentString<ServedFragment, unknown>;
export const ScoredFragmentDoc = new TypedDocumentString(`
    fragment Scored on MethodScore {
  method
  accuracy
  coverage
  acceptedAccuracy
  macroF1
  calibrationError
  served {
    ...Served
  }
  thresholds {
    minConfidence
    precision
    coverage
    labelPrecision
    labelRecall
  }
}
    fragment Served on ServedScore {
  accuracy
  minRelevance
  offTopicCount
  falseAlarms
  categories {
    category
    precision
    recall
    support
  }
  confusion {
    expected
    predicted
    count
  }
  relevanceThresholds {
    minRelevance
    recall
    misses
    falseAlarms
    falseAlarmRate
  }
}`, {"fragmentName":"Scored"}) as unknown as TypedDocumentString<ScoredFragment, unknown>;
export const TunedFragmentDoc = new TypedDocumentString(`
    fragment Tuned on Tuning {
  setting
  best
  isCurrent
  points {
    value
    accuracy
    featureCount
  }
}
    `, {"fragmentName":"Tuned"}) as unknown as TypedDocumentString<TunedFragment, unknown>;
export const EntryFragmentDoc = new TypedDocumentString(`
    fragment Entry on HistoryEntry {
  id
  kind
  at
  sources
  added
  updated
  removed
  relabelled
  undoable
  undoneBy
}
    `, {"fragmentName":"Entry"}) as unknown as TypedDocumentString<EntryFragment, unknown>;
export const PeriodFragmentDoc = new TypedDocumentString(`
    fragment Period on DriftPoint {
  start
  documentCount
  rejected
  reviewed
  agreement
}
    `, {"fragmentName":"Period"}) as unknown as TypedDocumentString<PeriodFragment, unknown>;
export const SavedFragmentDoc = new TypedDocumentString(`
    fragment Saved on Version {
  name
  note
  savedAt
  documentCount
  promoted
}
    `, {"fragmentName":"Saved"}) as unknown as TypedDocumentString<SavedFragment, unknown>;
export const SideFragmentDoc = new TypedDocumentString(`
    fragment Side on ComparedVersion {
  version
  score {
    served {
      accuracy
      precision
      recall
      falseAlarms
    }
  }
}
    `, {"fragmentName":"Side"}) as unknown as TypedDocumentString<SideFragment, unknown>;
export const ComparedFragmentDoc = new TypedDocumentString(`
    fragment Compared on Comparison {
  from {
    ...Side
  }
  to {
    ...Side
  }
  documentCount
  learnedCount
  reprintCount
  fixed
  broken
  stillWrong
  differences(first: 50) {
    effect
    document {
      key
      title
      excerpt
    }
    from {
      categories
    }
    to {
      categories
    }
  }
}
    fragment Side on ComparedVersion {
  version
  score {
    served {
      accuracy
      precision
      recall
      falseAlarms
    }
  }
}`, {"fragmentName":"Compared"}) as unknown as TypedDocumentString<ComparedFragment, unknown>;
export const JobStatusFragmentDoc = new TypedDocumentString(`
    fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}
    `, {"fragmentName":"JobStatus"}) as unknown as TypedDocumentString<JobStatusFragment, unknown>;
export const ListedJobFragmentDoc = new TypedDocumentString(`
    fragment ListedJob on Job {
  ...JobStatus
  crawl {
    urls
    searchTemplate
    labels
  }
  result {
    __typename
    ... on CrawlReport {
      stored
      duplicates
      unchanged
      forgotten
    }
  }
}
    fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}`, {"fragmentName":"ListedJob"}) as unknown as TypedDocumentString<ListedJobFragment, unknown>;
export const RepeatingFragmentDoc = new TypedDocumentString(`
    fragment Repeating on Schedule {
  id
  repeat
  paused
  nextAt
  crawl {
    urls
    searchTemplate
  }
}
    `, {"fragmentName":"Repeating"}) as unknown as TypedDocumentString<RepeatingFragment, unknown>;
export const RankedFragmentDoc = new TypedDocumentString(`
    fragment Ranked on Keyword {
  term {
    text
  }
  score
  documentFrequency
  otherDocumentFrequency
}
    `, {"fragmentName":"Ranked"}) as unknown as TypedDocumentString<RankedFragment, unknown>;
export const SnippetFragmentDoc = new TypedDocumentString(`
    fragment Snippet on Context {
  before
  match
  after
  document {
    key
  }
}
    `, {"fragmentName":"Snippet"}) as unknown as TypedDocumentString<SnippetFragment, unknown>;
export const SizesFragmentDoc = new TypedDocumentString(`
    fragment Sizes on CorpusStatistics {
  characters
  tokens
  distinctTerms
  meanRepetition
}
    `, {"fragmentName":"Sizes"}) as unknown as TypedDocumentString<SizesFragment, unknown>;
export const SummaryFragmentDoc = new TypedDocumentString(`
    fragment Summary on Classifier {
  name
  revision
  settledRevision
  documentCount
  termCount
  promotedVersion {
    name
  }
  settings {
    method
    encoder
    multiLabel
    minConfidence
    minRelevance
    historyDays
    theta
    alpha
    cfThreshold
    featureLimit
    minTermDocuments
    minCooccurrence
    minLeafDocuments
    asPublished
  }
  categories {
    name
    description
    seedWords
    documentCount
    parent {
      name
    }
  }
}
    `, {"fragmentName":"Summary"}) as unknown as TypedDocumentString<SummaryFragment, unknown>;
export const HeadlineFragmentDoc = new TypedDocumentString(`
    fragment Headline on Story {
  id
  size
  firstAt
  lastAt
  category {
    name
  }
  representative {
    title
    excerpt(length: 80)
  }
}
    `, {"fragmentName":"Headline"}) as unknown as TypedDocumentString<HeadlineFragment, unknown>;
export const TreeNodeDataFragmentDoc = new TypedDocumentString(`
    fragment TreeNodeData on TreeNode {
  id
  parent {
    id
  }
  branch {
    min
    max
  }
  wordString {
    words
    category {
      name
    }
  }
  informationGain
  category {
    name
  }
  confidence
  documentCount
  descendantCount
  distribution {
    category {
      name
    }
    documentCount
  }
}
    `, {"fragmentName":"TreeNodeData"}) as unknown as TypedDocumentString<TreeNodeDataFragment, unknown>;
export const StepFragmentDoc = new TypedDocumentString(`
    fragment Step on TreeStep {
  node {
    id
  }
  matchedWords
}
    `, {"fragmentName":"Step"}) as unknown as TypedDocumentString<StepFragment, unknown>;
export const ClueFragmentDoc = new TypedDocumentString(`
    fragment Clue on Evidence {
  word
  weight
  spans {
    field
    start
    end
  }
}
    `, {"fragmentName":"Clue"}) as unknown as TypedDocumentString<ClueFragment, unknown>;
export const VerdictFragmentDoc = new TypedDocumentString(`
    fragment Verdict on Classification {
  outcome
  confidence
  relevance
  categories {
    name
  }
  scores(first: 9) {
    probability
    category {
      name
    }
  }
  evidence(first: 12) {
    ...Clue
  }
}
    fragment Clue on Evidence {
  word
  weight
  spans {
    field
    start
    end
  }
}`, {"fragmentName":"Verdict"}) as unknown as TypedDocumentString<VerdictFragment, unknown>;
export const WholeFragmentDoc = new TypedDocumentString(`
    fragment Whole on Document {
  key
  title
  text
}
    `, {"fragmentName":"Whole"}) as unknown as TypedDocumentString<WholeFragment, unknown>;
export const WatchedFragmentDoc = new TypedDocumentString(`
    fragment Watched on Watch {
  id
  name
  categories {
    name
  }
  minConfidence
  newStoriesOnly
  webhookHost
  paused
  needsSecret
  waiting
}
    `, {"fragmentName":"Watched"}) as unknown as TypedDocumentString<WatchedFragment, unknown>;
export const DeliveredFragmentDoc = new TypedDocumentString(`
    fragment Delivered on Delivery {
  id
  createdAt
  deliveredAt
  attempts
  error
  document {
    key
    title
    excerpt
  }
  category {
    name
  }
  confidence
}
    `, {"fragmentName":"Delivered"}) as unknown as TypedDocumentString<DeliveredFragment, unknown>;
export const DocumentsDocument = new TypedDocumentString(`
    query Documents($classifier: String!, $filter: DocumentFilter!, $orderBy: DocumentOrder, $after: String) {
  classifier(name: $classifier) {
    documents(filter: $filter, orderBy: $orderBy, first: 25, after: $after) {
      totalCount
      nodes {
        ...Listed
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
}
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}`) as unknown as TypedDocumentString<DocumentsQuery, DocumentsQueryVariables>;
export const QueueDocument = new TypedDocumentString(`
    query Queue($classifier: String!, $filter: DocumentFilter!, $orderBy: DocumentOrder!, $first: Int!, $isSuspects: Boolean!) {
  classifier(name: $classifier) {
    documents(filter: $filter, orderBy: $orderBy, first: $first) {
      totalCount
      nodes {
        ...Listed
        suggestion @include(if: $isSuspects) {
          name
        }
      }
    }
  }
}
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}`) as unknown as TypedDocumentString<QueueQuery, QueueQueryVariables>;
export const DocumentTextDocument = new TypedDocumentString(`
    query DocumentText($classifier: String!, $key: ID!) {
  classifier(name: $classifier) {
    document(key: $key) {
      ...Listed
      text
      url
      source
      storedAt
      story {
        id
        size
      }
      metadata
    }
  }
}
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}`) as unknown as TypedDocumentString<DocumentTextQuery, DocumentTextQueryVariables>;
export const DocumentVerdictDocument = new TypedDocumentString(`
    query DocumentVerdict($classifier: String!, $key: ID!) {
  classifier(name: $classifier) {
    document(key: $key) {
      classification {
        ...Verdict
      }
    }
  }
}
    fragment Clue on Evidence {
  word
  weight
  spans {
    field
    start
    end
  }
}
fragment Verdict on Classification {
  outcome
  confidence
  relevance
  categories {
    name
  }
  scores(first: 9) {
    probability
    category {
      name
    }
  }
  evidence(first: 12) {
    ...Clue
  }
}`) as unknown as TypedDocumentString<DocumentVerdictQuery, DocumentVerdictQueryVariables>;
export const StandingsDocument = new TypedDocumentString(`
    query Standings($classifier: String!, $keys: [ID!]!) {
  classifier(name: $classifier) {
    documentsByKey(keys: $keys) {
      key
      role
      labels {
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StandingsQuery, StandingsQueryVariables>;
export const LabelDocument = new TypedDocumentString(`
    mutation Label($classifier: String!, $keys: [ID!]!, $labels: [String!]!, $expected: SeenLabels) {
  label(
    classifier: $classifier
    keys: $keys
    labels: $labels
    expected: $expected
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<LabelMutation, LabelMutationVariables>;
export const ConfirmLabelsDocument = new TypedDocumentString(`
    mutation ConfirmLabels($classifier: String!, $keys: [ID!]!, $confirmed: Boolean!, $expected: SeenLabels) {
  confirmLabels(
    classifier: $classifier
    keys: $keys
    confirmed: $confirmed
    expected: $expected
  )
}
    `) as unknown as TypedDocumentString<ConfirmLabelsMutation, ConfirmLabelsMutationVariables>;
export const ForgetDocument = new TypedDocumentString(`
    mutation Forget($classifier: String!, $keys: [ID!], $filter: DocumentFilter, $dryRun: Boolean!, $expectedCount: Int) {
  forget(
    classifier: $classifier
    keys: $keys
    filter: $filter
    dryRun: $dryRun
    expectedCount: $expectedCount
  ) {
    removed
    updated
    unrestorable
  }
}
    `) as unknown as TypedDocumentString<ForgetMutation, ForgetMutationVariables>;
export const FieldValuesDocument = new TypedDocumentString(`
    query FieldValues($classifier: String!, $field: String!, $filter: DocumentFilter!) {
  classifier(name: $classifier) {
    countsBy(metadataField: $field, filter: $filter, first: 30) {
      value
      documentCount
    }
  }
}
    `) as unknown as TypedDocumentString<FieldValuesQuery, FieldValuesQueryVariables>;
export const SomeMetadataDocument = new TypedDocumentString(`
    query SomeMetadata($classifier: String!) {
  classifier(name: $classifier) {
    documents(first: 30) {
      nodes {
        metadata
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SomeMetadataQuery, SomeMetadataQueryVariables>;
export const AnalysesDocument = new TypedDocumentString(`
    query Analyses($classifier: String!) {
  classifier(name: $classifier) {
    evaluations: jobs(kind: EVALUATE, first: 50) {
      ...JobStatus
    }
    tunings: jobs(kind: TUNE, first: 50) {
      ...JobStatus
      result {
        __typename
        ...Tuned
      }
    }
  }
}
    fragment Tuned on Tuning {
  setting
  best
  isCurrent
  points {
    value
    accuracy
    featureCount
  }
}
fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}`) as unknown as TypedDocumentString<AnalysesQuery, AnalysesQueryVariables>;
export const EvaluationResultDocument = new TypedDocumentString(`
    query EvaluationResult($id: ID!) {
  job(id: $id) {
    result {
      __typename
      ... on Evaluation {
        revision
        folds
        version
        reprintCount
        documentCount
        methods {
          ...Scored
        }
      }
    }
  }
}
    fragment Served on ServedScore {
  accuracy
  minRelevance
  offTopicCount
  falseAlarms
  categories {
    category
    precision
    recall
    support
  }
  confusion {
    expected
    predicted
    count
  }
  relevanceThresholds {
    minRelevance
    recall
    misses
    falseAlarms
    falseAlarmRate
  }
}
fragment Scored on MethodScore {
  method
  accuracy
  coverage
  acceptedAccuracy
  macroF1
  calibrationError
  served {
    ...Served
  }
  thresholds {
    minConfidence
    precision
    coverage
    labelPrecision
    labelRecall
  }
}`) as unknown as TypedDocumentString<EvaluationResultQuery, EvaluationResultQueryVariables>;
export const CellDocument = new TypedDocumentString(`
    query Cell($id: ID!, $expected: String, $predicted: String) {
  job(id: $id) {
    result {
      __typename
      ... on Evaluation {
        methods {
          method
          served {
            cell(expected: $expected, predicted: $predicted, first: 100) {
              document {
                ...Listed
              }
            }
          }
        }
      }
    }
  }
}
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}`) as unknown as TypedDocumentString<CellQuery, CellQueryVariables>;
export const EvaluateDocument = new TypedDocumentString(`
    mutation Evaluate($classifier: String!, $folds: Int) {
  evaluate(classifier: $classifier, folds: $folds, version: "present") {
    id
  }
}
    `) as unknown as TypedDocumentString<EvaluateMutation, EvaluateMutationVariables>;
export const TuneDocument = new TypedDocumentString(`
    mutation Tune($classifier: String!, $setting: Tunable!) {
  tune(classifier: $classifier, setting: $setting) {
    id
  }
}
    `) as unknown as TypedDocumentString<TuneMutation, TuneMutationVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($classifier: String!, $change: ID!) {
  undo(classifier: $classifier, change: $change) {
    kept
  }
}
    `) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const ChangesDocument = new TypedDocumentString(`
    query Changes($classifier: String!, $first: Int!) {
  classifier(name: $classifier) {
    history(first: $first) {
      ...Entry
    }
  }
}
    fragment Entry on HistoryEntry {
  id
  kind
  at
  sources
  added
  updated
  removed
  relabelled
  undoable
  undoneBy
}`) as unknown as TypedDocumentString<ChangesQuery, ChangesQueryVariables>;
export const DriftDocument = new TypedDocumentString(`
    query Drift($classifier: String!) {
  classifier(name: $classifier) {
    drift(interval: WEEK) {
      ...Period
    }
  }
}
    fragment Period on DriftPoint {
  start
  documentCount
  rejected
  reviewed
  agreement
}`) as unknown as TypedDocumentString<DriftQuery, DriftQueryVariables>;
export const VersionsDocument = new TypedDocumentString(`
    query Versions($classifier: String!) {
  classifier(name: $classifier) {
    versions {
      ...Saved
    }
  }
}
    fragment Saved on Version {
  name
  note
  savedAt
  documentCount
  promoted
}`) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const SaveVersionDocument = new TypedDocumentString(`
    mutation SaveVersion($classifier: String!, $name: String!, $note: String) {
  saveVersion(classifier: $classifier, name: $name, note: $note) {
    id
  }
}
    `) as unknown as TypedDocumentString<SaveVersionMutation, SaveVersionMutationVariables>;
export const PromoteVersionDocument = new TypedDocumentString(`
    mutation PromoteVersion($classifier: String!, $name: String) {
  promoteVersion(classifier: $classifier, name: $name) {
    name
  }
}
    `) as unknown as TypedDocumentString<PromoteVersionMutation, PromoteVersionMutationVariables>;
export const DeleteVersionDocument = new TypedDocumentString(`
    mutation DeleteVersion($classifier: String!, $name: String!) {
  deleteVersion(classifier: $classifier, name: $name)
}
    `) as unknown as TypedDocumentString<DeleteVersionMutation, DeleteVersionMutationVariables>;
export const RevertDocument = new TypedDocumentString(`
    mutation Revert($classifier: String!, $name: String!) {
  revert(classifier: $classifier, version: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<RevertMutation, RevertMutationVariables>;
export const CompareVersionsDocument = new TypedDocumentString(`
    mutation CompareVersions($classifier: String!, $from: String!, $to: String!) {
  compareVersions(classifier: $classifier, from: $from, to: $to) {
    id
  }
}
    `) as unknown as TypedDocumentString<CompareVersionsMutation, CompareVersionsMutationVariables>;
export const ComparisonDocument = new TypedDocumentString(`
    query Comparison($id: ID!) {
  job(id: $id) {
    ...JobStatus
    result {
      __typename
      ...Compared
    }
  }
}
    fragment Side on ComparedVersion {
  version
  score {
    served {
      accuracy
      precision
      recall
      falseAlarms
    }
  }
}
fragment Compared on Comparison {
  from {
    ...Side
  }
  to {
    ...Side
  }
  documentCount
  learnedCount
  reprintCount
  fixed
  broken
  stillWrong
  differences(first: 50) {
    effect
    document {
      key
      title
      excerpt
    }
    from {
      categories
    }
    to {
      categories
    }
  }
}
fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}`) as unknown as TypedDocumentString<ComparisonQuery, ComparisonQueryVariables>;
export const CrawlDocument = new TypedDocumentString(`
    mutation Crawl($classifier: String!, $input: CrawlInput!) {
  crawl(classifier: $classifier, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CrawlMutation, CrawlMutationVariables>;
export const JobsDocument = new TypedDocumentString(`
    query Jobs($classifier: String!) {
  classifier(name: $classifier) {
    jobs(first: 50) {
      ...ListedJob
    }
  }
}
    fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}
fragment ListedJob on Job {
  ...JobStatus
  crawl {
    urls
    searchTemplate
    labels
  }
  result {
    __typename
    ... on CrawlReport {
      stored
      duplicates
      unchanged
      forgotten
    }
  }
}`) as unknown as TypedDocumentString<JobsQuery, JobsQueryVariables>;
export const CrawlResultDocument = new TypedDocumentString(`
    query CrawlResult($id: ID!) {
  job(id: $id) {
    result {
      __typename
      ... on CrawlReport {
        fetched
        stored
        duplicates
        unchanged
        forgotten
        queries
        failures {
          url
          reason
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<CrawlResultQuery, CrawlResultQueryVariables>;
export const JobUpdatedDocument = new TypedDocumentString(`
    subscription JobUpdated($id: ID!) {
  jobUpdated(id: $id) {
    ...JobStatus
  }
}
    fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}`) as unknown as TypedDocumentString<JobUpdatedSubscription, JobUpdatedSubscriptionVariables>;
export const CancelJobDocument = new TypedDocumentString(`
    mutation CancelJob($id: ID!) {
  cancelJob(id: $id) {
    id
  }
}
    `) as unknown as TypedDocumentString<CancelJobMutation, CancelJobMutationVariables>;
export const TrainDocument = new TypedDocumentString(`
    mutation Train($classifier: String!) {
  train(classifier: $classifier) {
    id
  }
}
    `) as unknown as TypedDocumentString<TrainMutation, TrainMutationVariables>;
export const SchedulesDocument = new TypedDocumentString(`
    query Schedules($classifier: String!) {
  classifier(name: $classifier) {
    schedules {
      ...Repeating
    }
  }
}
    fragment Repeating on Schedule {
  id
  repeat
  paused
  nextAt
  crawl {
    urls
    searchTemplate
  }
}`) as unknown as TypedDocumentString<SchedulesQuery, SchedulesQueryVariables>;
export const PauseScheduleDocument = new TypedDocumentString(`
    mutation PauseSchedule($id: ID!, $paused: Boolean!) {
  updateSchedule(id: $id, paused: $paused) {
    id
  }
}
    `) as unknown as TypedDocumentString<PauseScheduleMutation, PauseScheduleMutationVariables>;
export const DeleteScheduleDocument = new TypedDocumentString(`
    mutation DeleteSchedule($id: ID!) {
  deleteSchedule(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteScheduleMutation, DeleteScheduleMutationVariables>;
export const KeywordsDocument = new TypedDocumentString(`
    query Keywords($classifier: String!, $category: String!, $by: Ranking!, $filter: DocumentFilter, $against: DocumentFilter) {
  classifier(name: $classifier) {
    category(name: $category) {
      described: documentCount(filter: $filter)
      compared: documentCount(filter: $against)
      keywords(by: $by, filter: $filter, against: $against, first: 22) {
        significant
        ...Ranked
      }
    }
  }
}
    fragment Ranked on Keyword {
  term {
    text
  }
  score
  documentFrequency
  otherDocumentFrequency
}`) as unknown as TypedDocumentString<KeywordsQuery, KeywordsQueryVariables>;
export const ContrastDocument = new TypedDocumentString(`
    query Contrast($classifier: String!, $category: String!, $rival: String!) {
  classifier(name: $classifier) {
    own: category(name: $category) {
      name
      documentCount
      telling: keywords(against: {category: $rival, role: TRAINING}, first: 120) {
        ...Ranked
      }
      frequent: keywords(
        by: COMBINED_FREQUENCY
        against: {category: $rival, role: TRAINING}
        first: 300
      ) {
        ...Ranked
      }
    }
    rival: category(name: $rival) {
      name
      documentCount
      telling: keywords(against: {category: $category, role: TRAINING}, first: 120) {
        ...Ranked
      }
      frequent: keywords(
        by: COMBINED_FREQUENCY
        against: {category: $category, role: TRAINING}
        first: 300
      ) {
        ...Ranked
      }
    }
  }
}
    fragment Ranked on Keyword {
  term {
    text
  }
  score
  documentFrequency
  otherDocumentFrequency
}`) as unknown as TypedDocumentString<ContrastQuery, ContrastQueryVariables>;
export const WordStringsDocument = new TypedDocumentString(`
    query WordStrings($classifier: String!, $category: String!, $first: Int!) {
  classifier(name: $classifier) {
    category(name: $category) {
      wordStrings(first: $first) {
        totalCount
        nodes {
          id
          words
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WordStringsQuery, WordStringsQueryVariables>;
export const TermDetailsDocument = new TypedDocumentString(`
    query TermDetails($classifier: String!, $term: String!, $category: String!) {
  classifier(name: $classifier) {
    usage(text: $term) {
      documentCount
      unlabelledCount
      occurrences
      categories {
        category {
          name
        }
        documentCount
      }
      term {
        related(filter: {}, first: 14) {
          term {
            text
          }
        }
      }
      ownContexts: contexts(category: $category, first: 10) {
        ...Snippet
      }
      contexts(first: 10) {
        ...Snippet
      }
    }
  }
}
    fragment Snippet on Context {
  before
  match
  after
  document {
    key
  }
}`) as unknown as TypedDocumentString<TermDetailsQuery, TermDetailsQueryVariables>;
export const TermTrendDocument = new TypedDocumentString(`
    query TermTrend($classifier: String!, $term: String!, $interval: Interval!) {
  classifier(name: $classifier) {
    usage(text: $term) {
      trend(interval: $interval) {
        start
        documentCount
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TermTrendQuery, TermTrendQueryVariables>;
export const SuggestedWordsDocument = new TypedDocumentString(`
    query SuggestedWords($classifier: String!) {
  classifier(name: $classifier) {
    suggestedWords(first: 24) {
      text
      documentFrequency
      pieces
      contexts(first: 1) {
        ...Snippet
      }
    }
  }
}
    fragment Snippet on Context {
  before
  match
  after
  document {
    key
  }
}`) as unknown as TypedDocumentString<SuggestedWordsQuery, SuggestedWordsQueryVariables>;
export const RoleCountsDocument = new TypedDocumentString(`
    query RoleCounts($classifier: String!) {
  classifier(name: $classifier) {
    heldOut: documents(filter: {role: HELD_OUT}, first: 0) {
      totalCount
    }
    unlabelled: documents(filter: {role: UNLABELLED}, first: 0) {
      totalCount
    }
  }
}
    `) as unknown as TypedDocumentString<RoleCountsQuery, RoleCountsQueryVariables>;
export const CategoryStatisticsDocument = new TypedDocumentString(`
    query CategoryStatistics($classifier: String!) {
  classifier(name: $classifier) {
    categories {
      name
      statistics {
        ...Sizes
      }
    }
  }
}
    fragment Sizes on CorpusStatistics {
  characters
  tokens
  distinctTerms
  meanRepetition
}`) as unknown as TypedDocumentString<CategoryStatisticsQuery, CategoryStatisticsQueryVariables>;
export const DictionaryDocument = new TypedDocumentString(`
    query Dictionary($classifier: String!) {
  classifier(name: $classifier) {
    dictionary {
      words
      stopWords
    }
  }
}
    `) as unknown as TypedDocumentString<DictionaryQuery, DictionaryQueryVariables>;
export const UpdateDictionaryDocument = new TypedDocumentString(`
    mutation UpdateDictionary($classifier: String!, $change: DictionaryInput!) {
  updateDictionary(classifier: $classifier, change: $change) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateDictionaryMutation, UpdateDictionaryMutationVariables>;
export const ConfigureDocument = new TypedDocumentString(`
    mutation Configure($classifier: String!, $settings: SettingsInput!) {
  configureClassifier(name: $classifier, settings: $settings) {
    revision
  }
}
    `) as unknown as TypedDocumentString<ConfigureMutation, ConfigureMutationVariables>;
export const DeleteClassifierDocument = new TypedDocumentString(`
    mutation DeleteClassifier($classifier: String!) {
  deleteClassifier(name: $classifier)
}
    `) as unknown as TypedDocumentString<DeleteClassifierMutation, DeleteClassifierMutationVariables>;
export const UpdateCategoryDocument = new TypedDocumentString(`
    mutation UpdateCategory($classifier: String!, $name: String!, $newName: String!, $parent: String, $description: String, $seedWords: [String!]) {
  updateCategory(
    classifier: $classifier
    name: $name
    newName: $newName
    parent: $parent
    description: $description
    seedWords: $seedWords
  ) {
    name
  }
}
    `) as unknown as TypedDocumentString<UpdateCategoryMutation, UpdateCategoryMutationVariables>;
export const MergeCategoriesDocument = new TypedDocumentString(`
    mutation MergeCategories($classifier: String!, $from: [String!]!, $into: String!) {
  mergeCategories(classifier: $classifier, from: $from, into: $into) {
    revision
  }
}
    `) as unknown as TypedDocumentString<MergeCategoriesMutation, MergeCategoriesMutationVariables>;
export const ClassifiersDocument = new TypedDocumentString(`
    query Classifiers {
  timeZone
  classifiers {
    name
    documentCount
  }
}
    `) as unknown as TypedDocumentString<ClassifiersQuery, ClassifiersQueryVariables>;
export const ClassifierSummaryDocument = new TypedDocumentString(`
    query ClassifierSummary($classifier: String!) {
  classifier(name: $classifier) {
    ...Summary
  }
}
    fragment Summary on Classifier {
  name
  revision
  settledRevision
  documentCount
  termCount
  promotedVersion {
    name
  }
  settings {
    method
    encoder
    multiLabel
    minConfidence
    minRelevance
    historyDays
    theta
    alpha
    cfThreshold
    featureLimit
    minTermDocuments
    minCooccurrence
    minLeafDocuments
    asPublished
  }
  categories {
    name
    description
    seedWords
    documentCount
    parent {
      name
    }
  }
}`) as unknown as TypedDocumentString<ClassifierSummaryQuery, ClassifierSummaryQueryVariables>;
export const ClassifierChangedDocument = new TypedDocumentString(`
    subscription ClassifierChanged($classifier: String!) {
  classifierChanged(name: $classifier) {
    ...Summary
  }
}
    fragment Summary on Classifier {
  name
  revision
  settledRevision
  documentCount
  termCount
  promotedVersion {
    name
  }
  settings {
    method
    encoder
    multiLabel
    minConfidence
    minRelevance
    historyDays
    theta
    alpha
    cfThreshold
    featureLimit
    minTermDocuments
    minCooccurrence
    minLeafDocuments
    asPublished
  }
  categories {
    name
    description
    seedWords
    documentCount
    parent {
      name
    }
  }
}`) as unknown as TypedDocumentString<ClassifierChangedSubscription, ClassifierChangedSubscriptionVariables>;
export const CreateClassifierDocument = new TypedDocumentString(`
    mutation CreateClassifier($name: String!, $multiLabel: Boolean!) {
  createClassifier(name: $name, settings: {multiLabel: $multiLabel}) {
    name
  }
}
    `) as unknown as TypedDocumentString<CreateClassifierMutation, CreateClassifierMutationVariables>;
export const DefineCategoriesDocument = new TypedDocumentString(`
    mutation DefineCategories($classifier: String!, $categories: [CategoryInput!]!) {
  defineCategories(classifier: $classifier, categories: $categories) {
    id
  }
}
    `) as unknown as TypedDocumentString<DefineCategoriesMutation, DefineCategoriesMutationVariables>;
export const DeleteCategoryDocument = new TypedDocumentString(`
    mutation DeleteCategory($classifier: String!, $name: String!) {
  deleteCategory(classifier: $classifier, name: $name) {
    id
  }
}
    `) as unknown as TypedDocumentString<DeleteCategoryMutation, DeleteCategoryMutationVariables>;
export const StoreDocument = new TypedDocumentString(`
    mutation Store($classifier: String!, $documents: [TextInput!]!) {
  store(classifier: $classifier, documents: $documents) {
    change: id
    added
    updated
    unchanged
  }
}
    `) as unknown as TypedDocumentString<StoreMutation, StoreMutationVariables>;
export const LatestEncodingDocument = new TypedDocumentString(`
    query LatestEncoding($classifier: String!) {
  classifier(name: $classifier) {
    jobs(kind: ENCODE, first: 1) {
      ...JobStatus
    }
  }
}
    fragment JobStatus on Job {
  id
  kind
  state
  progress
  createdAt
  error
}`) as unknown as TypedDocumentString<LatestEncodingQuery, LatestEncodingQueryVariables>;
export const LatestStoryDocument = new TypedDocumentString(`
    query LatestStory($classifier: String!, $before: DateTime!) {
  classifier(name: $classifier) {
    stories(filter: {datedBefore: $before}, first: 1) {
      nodes {
        lastAt
      }
    }
  }
}
    `) as unknown as TypedDocumentString<LatestStoryQuery, LatestStoryQueryVariables>;
export const StoriesDocument = new TypedDocumentString(`
    query Stories($classifier: String!, $filter: DocumentFilter!, $first: Int!) {
  classifier(name: $classifier) {
    stories(filter: $filter, orderBy: LARGEST, first: $first) {
      totalCount
      nodes {
        ...Headline
      }
    }
  }
}
    fragment Headline on Story {
  id
  size
  firstAt
  lastAt
  category {
    name
  }
  representative {
    title
    excerpt(length: 80)
  }
}`) as unknown as TypedDocumentString<StoriesQuery, StoriesQueryVariables>;
export const StoryDetailsDocument = new TypedDocumentString(`
    query StoryDetails($id: ID!) {
  node(id: $id) {
    __typename
    ... on Story {
      ...Headline
      keywords(first: 10) {
        term {
          text
        }
      }
      documents(first: 30) {
        nodes {
          ...Listed
        }
      }
    }
  }
}
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}
fragment Headline on Story {
  id
  size
  firstAt
  lastAt
  category {
    name
  }
  representative {
    title
    excerpt(length: 80)
  }
}`) as unknown as TypedDocumentString<StoryDetailsQuery, StoryDetailsQueryVariables>;
export const EmergingDocument = new TypedDocumentString(`
    query Emerging($classifier: String!, $filter: DocumentFilter!, $from: DateTime) {
  classifier(name: $classifier) {
    earlier: documents(filter: {datedBefore: $from}, first: 0) {
      totalCount
    }
    emerging(filter: $filter, first: 12) {
      stories {
        ...Headline
      }
      terms {
        phrase
      }
    }
  }
}
    fragment Headline on Story {
  id
  size
  firstAt
  lastAt
  category {
    name
  }
  representative {
    title
    excerpt(length: 80)
  }
}`) as unknown as TypedDocumentString<EmergingQuery, EmergingQueryVariables>;
export const LabelStoryDocument = new TypedDocumentString(`
    mutation LabelStory($classifier: String!, $story: ID!, $labels: [String!]!) {
  labelStory(classifier: $classifier, story: $story, labels: $labels) {
    id
    updated
  }
}
    `) as unknown as TypedDocumentString<LabelStoryMutation, LabelStoryMutationVariables>;
export const TreePageDocument = new TypedDocumentString(`
    query TreePage($classifier: String!, $first: Int!, $after: String) {
  classifier(name: $classifier) {
    tree {
      nodes(first: $first, after: $after) {
        nodes {
          ...TreeNodeData
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
}
    fragment TreeNodeData on TreeNode {
  id
  parent {
    id
  }
  branch {
    min
    max
  }
  wordString {
    words
    category {
      name
    }
  }
  informationGain
  category {
    name
  }
  confidence
  documentCount
  descendantCount
  distribution {
    category {
      name
    }
    documentCount
  }
}`) as unknown as TypedDocumentString<TreePageQuery, TreePageQueryVariables>;
export const TreePathDocument = new TypedDocumentString(`
    mutation TreePath($classifier: String!, $text: String!) {
  classify(
    classifier: $classifier
    documents: [{text: $text}]
    method: TREE
    version: "present"
  ) {
    outcome
    confidence
    category {
      name
    }
    path {
      ...Step
    }
  }
}
    fragment Step on TreeStep {
  node {
    id
  }
  matchedWords
}`) as unknown as TypedDocumentString<TreePathMutation, TreePathMutationVariables>;
export const ClassifyDocument = new TypedDocumentString(`
    mutation Classify($classifier: String!, $text: String!, $method: Method!) {
  classify(
    classifier: $classifier
    documents: [{text: $text}]
    method: $method
    version: "present"
  ) {
    ...Verdict
  }
}
    fragment Clue on Evidence {
  word
  weight
  spans {
    field
    start
    end
  }
}
fragment Verdict on Classification {
  outcome
  confidence
  relevance
  categories {
    name
  }
  scores(first: 9) {
    probability
    category {
      name
    }
  }
  evidence(first: 12) {
    ...Clue
  }
}`) as unknown as TypedDocumentString<ClassifyMutation, ClassifyMutationVariables>;
export const LookalikesDocument = new TypedDocumentString(`
    query Lookalikes($classifier: String!, $search: String!) {
  classifier(name: $classifier) {
    documents(filter: {search: $search}, first: 10) {
      nodes {
        ...Whole
      }
    }
  }
}
    fragment Whole on Document {
  key
  title
  text
}`) as unknown as TypedDocumentString<LookalikesQuery, LookalikesQueryVariables>;
export const DocumentRoleDocument = new TypedDocumentString(`
    query DocumentRole($classifier: String!, $key: ID!) {
  classifier(name: $classifier) {
    document(key: $key) {
      role
    }
  }
}
    `) as unknown as TypedDocumentString<DocumentRoleQuery, DocumentRoleQueryVariables>;
export const LearnDocument = new TypedDocumentString(`
    mutation Learn($classifier: String!, $text: String!, $labels: [String!]!, $dryRun: Boolean!) {
  learn(
    classifier: $classifier
    documents: [{text: $text, labels: $labels, source: "explorer"}]
    dryRun: $dryRun
  ) {
    id
    keys
    added
  }
}
    `) as unknown as TypedDocumentString<LearnMutation, LearnMutationVariables>;
export const ExamplesDocument = new TypedDocumentString(`
    query Examples($classifier: String!) {
  classifier(name: $classifier) {
    documents(first: 4) {
      nodes {
        ...Whole
        excerpt
      }
    }
  }
}
    fragment Whole on Document {
  key
  title
  text
}`) as unknown as TypedDocumentString<ExamplesQuery, ExamplesQueryVariables>;
export const NeighboursDocument = new TypedDocumentString(`
    query Neighbours($classifier: String!, $text: String!, $method: Method!) {
  classify(
    classifier: $classifier
    documents: [{text: $text}]
    method: $method
    version: "present"
  ) {
    examples(first: 3) {
      document {
        ...Listed
      }
    }
  }
}
    fragment Listed on Document {
  key
  title
  excerpt(length: 160)
  role
  publishedAt
  labels {
    name
  }
  prediction {
    confidence
    category {
      name
    }
  }
}`) as unknown as TypedDocumentString<NeighboursQuery, NeighboursQueryVariables>;
export const WatchesDocument = new TypedDocumentString(`
    query Watches($classifier: String!) {
  classifier(name: $classifier) {
    watches {
      ...Watched
    }
  }
}
    fragment Watched on Watch {
  id
  name
  categories {
    name
  }
  minConfidence
  newStoriesOnly
  webhookHost
  paused
  needsSecret
  waiting
}`) as unknown as TypedDocumentString<WatchesQuery, WatchesQueryVariables>;
export const DeliveriesDocument = new TypedDocumentString(`
    query Deliveries($id: ID!) {
  node(id: $id) {
    __typename
    ... on Watch {
      ...Watched
      deliveries(first: 50) {
        ...Delivered
      }
    }
  }
}
    fragment Watched on Watch {
  id
  name
  categories {
    name
  }
  minConfidence
  newStoriesOnly
  webhookHost
  paused
  needsSecret
  waiting
}
fragment Delivered on Delivery {
  id
  createdAt
  deliveredAt
  attempts
  error
  document {
    key
    title
    excerpt
  }
  category {
    name
  }
  confidence
}`) as unknown as TypedDocumentString<DeliveriesQuery, DeliveriesQueryVariables>;
export const CreateWatchDocument = new TypedDocumentString(`
    mutation CreateWatch($classifier: String!, $input: WatchInput!) {
  createWatch(classifier: $classifier, input: $input) {
    id
  }
}
    `) as unknown as TypedDocumentString<CreateWatchMutation, CreateWatchMutationVariables>;
export const UpdateWatchDocument = new TypedDocumentString(`
    mutation UpdateWatch($id: ID!, $paused: Boolean!, $secret: String) {
  updateWatch(id: $id, paused: $paused, secret: $secret) {
    id
  }
}
    `) as unknown as TypedDocumentString<UpdateWatchMutation, UpdateWatchMutationVariables>;
export const DeleteWatchDocument = new TypedDocumentString(`
    mutation DeleteWatch($id: ID!) {
  deleteWatch(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteWatchMutation, DeleteWatchMutationVariables>;