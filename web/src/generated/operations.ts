/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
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

export type Tunable =
  | 'ALPHA'
  | 'CF_THRESHOLD'
  | 'FEATURE_LIMIT'
  | 'MIN_RELEVANCE'
  | 'THETA';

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
}>;


export type QueueQuery = { classifier: { documents: { totalCount: number, nodes: Array<{ key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, suggestion: { name: string } | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null }> } } | null };

export type DocumentTextQueryVariables = Exact<{
  classifier: string;
  key: string | number;
}>;


export type DocumentTextQuery = { classifier: { document: { text: string, url: string | null, source: string | null, storedAt: string, metadata: unknown, key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null } | null } | null };

export type DocumentVerdictQueryVariables = Exact<{
  classifier: string;
  key: string | number;
}>;


export type DocumentVerdictQuery = { classifier: { document: { classification: { outcome: Outcome, confidence: number, categories: Array<{ name: string }>, scores: Array<{ probability: number, category: { name: string } }>, evidence: Array<{ word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> }> } } | null } | null };

export type LabelMutationVariables = Exact<{
  classifier: string;
  key: string | number;
  labels: Array<string> | string;
}>;


export type LabelMutation = { label: { updated: number } };

export type ForgetMutationVariables = Exact<{
  classifier: string;
  keys?: Array<string | number> | string | number | null | undefined;
  filter?: DocumentFilter | null | undefined;
}>;


export type ForgetMutation = { forget: { removed: number } };

export type ScoredFragment = { method: Method, accuracy: number, coverage: number, acceptedAccuracy: number | null, macroF1: number, calibrationError: number, categories: Array<{ category: string, precision: number | null, recall: number | null, support: number }>, confusion: Array<{ expected: string, predicted: string | null, count: number }>, thresholds: Array<{ minConfidence: number, precision: number | null, coverage: number }> };

export type TunedFragment = { setting: Tunable, best: number, points: Array<{ value: number, accuracy: number, featureCount: number }> };

export type AnalysesQueryVariables = Exact<{
  classifier: string;
}>;


export type AnalysesQuery = { classifier: { evaluations: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null }>, tunings: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null, result:
        | { __typename: 'Comparison' }
        | { __typename: 'CrawlReport' }
        | { __typename: 'Evaluation' }
        | { __typename: 'Tuning', setting: Tunable, best: number, points: Array<{ value: number, accuracy: number, featureCount: number }> }
       | null }> } | null };

export type EvaluationResultQueryVariables = Exact<{
  id: string | number;
}>;


export type EvaluationResultQuery = { job: { result:
      | { __typename: 'Comparison' }
      | { __typename: 'CrawlReport' }
      | { __typename: 'Evaluation', revision: number, folds: number | null, documentCount: number, methods: Array<{ method: Method, accuracy: number, coverage: number, acceptedAccuracy: number | null, macroF1: number, calibrationError: number, categories: Array<{ category: string, precision: number | null, recall: number | null, support: number }>, confusion: Array<{ expected: string, predicted: string | null, count: number }>, thresholds: Array<{ minConfidence: number, precision: number | null, coverage: number }> }> }
      | { __typename: 'Tuning' }
     | null } | null };

export type MistakesQueryVariables = Exact<{
  id: string | number;
  expected: string;
  predicted?: string | null | undefined;
}>;


export type MistakesQuery = { job: { result:
      | { __typename: 'Comparison' }
      | { __typename: 'CrawlReport' }
      | { __typename: 'Evaluation', methods: Array<{ method: Method, mistakes: Array<{ predicted: Array<string>, document: { key: string, title: string | null, excerpt: string, role: Role, publishedAt: string | null, labels: Array<{ name: string }>, prediction: { confidence: number, category: { name: string } | null } | null } | null }> }> }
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

export type CrawlMutationVariables = Exact<{
  classifier: string;
  input: CrawlInput;
}>;


export type CrawlMutation = { crawl: { id: string } };

export type JobStatusFragment = { id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null };

export type JobsQueryVariables = Exact<{
  classifier: string;
}>;


export type JobsQuery = { classifier: { jobs: Array<{ id: string, kind: JobKind, state: JobState, progress: number, createdAt: string, error: string | null }> } | null };

export type CrawlResultQueryVariables = Exact<{
  id: string | number;
}>;


export type CrawlResultQuery = { job: { result:
      | { __typename: 'Comparison' }
      | { __typename: 'CrawlReport', fetched: number, stored: number, duplicates: number, queries: Array<string>, failures: Array<{ url: string, reason: string }> }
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

export type RankedFragment = { score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } };

export type KeywordsQueryVariables = Exact<{
  classifier: string;
  category: string;
  by: Ranking;
  filter?: DocumentFilter | null | undefined;
  against?: DocumentFilter | null | undefined;
}>;


export type KeywordsQuery = { classifier: { category: { keywords: Array<{ score: number, documentFrequency: number, otherDocumentFrequency: number, term: { text: string } }> } | null } | null };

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

export type TermDetailsQueryVariables = Exact<{
  classifier: string;
  term: string;
}>;


export type TermDetailsQuery = { classifier: { term: { documentFrequency: number, statistics: Array<{ documentFrequency: number, termFrequency: number, category: { name: string } }>, related: Array<{ term: { text: string } }>, contexts: Array<{ before: string, match: string, after: string, document: { key: string } }> } | null } | null };

export type TermTrendQueryVariables = Exact<{
  classifier: string;
  term: string;
  interval: Interval;
}>;


export type TermTrendQuery = { timeZone: string, classifier: { term: { trend: Array<{ start: string, documentCount: number }> } | null } | null };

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
}>;


export type UpdateCategoryMutation = { updateCategory: { name: string } };

export type MergeCategoriesMutationVariables = Exact<{
  classifier: string;
  from: Array<string> | string;
  into: string;
}>;


export type MergeCategoriesMutation = { mergeCategories: { revision: number } };

export type SummaryFragment = { name: string, revision: number, settledRevision: number, documentCount: number, termCount: number, settings: { multiLabel: boolean, minConfidence: number, theta: number | null, alpha: number, cfThreshold: number, featureLimit: number | null, minTermDocuments: number, minCooccurrence: number, minLeafDocuments: number, asPublished: boolean }, categories: Array<{ name: string, documentCount: number, parent: { name: string } | null }> };

export type ClassifiersQueryVariables = Exact<{ [key: string]: never; }>;


export type ClassifiersQuery = { classifiers: Array<{ name: string, documentCount: number }> };

export type ClassifierSummaryQueryVariables = Exact<{
  classifier: string;
}>;


export type ClassifierSummaryQuery = { classifier: { name: string, revision: number, settledRevision: number, documentCount: number, termCount: number, settings: { multiLabel: boolean, minConfidence: number, theta: number | null, alpha: number, cfThreshold: number, featureLimit: number | null, minTermDocuments: number, minCooccurrence: number, minLeafDocuments: number, asPublished: boolean }, categories: Array<{ name: string, documentCount: number, parent: { name: string } | null }> } | null };

export type ClassifierChangedSubscriptionVariables = Exact<{
  classifier: string;
}>;


export type ClassifierChangedSubscription = { classifierChanged: { name: string, revision: number, settledRevision: number, documentCount: number, termCount: number, settings: { multiLabel: boolean, minConfidence: number, theta: number | null, alpha: number, cfThreshold: number, featureLimit: number | null, minTermDocuments: number, minCooccurrence: number, minLeafDocuments: number, asPublished: boolean }, categories: Array<{ name: string, documentCount: number, parent: { name: string } | null }> } };

export type CreateClassifierMutationVariables = Exact<{
  name: string;
  multiLabel: boolean;
}>;


export type CreateClassifierMutation = { createClassifier: { name: string } };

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


export type TreePathMutation = { classify: Array<{ path: Array<{ matchedWords: Array<string>, node: { id: string } }> | null }> };

export type ClueFragment = { word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> };

export type VerdictFragment = { outcome: Outcome, confidence: number, categories: Array<{ name: string }>, scores: Array<{ probability: number, category: { name: string } }>, evidence: Array<{ word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> }> };

export type ClassifyMutationVariables = Exact<{
  classifier: string;
  text: string;
  method: Method;
}>;


export type ClassifyMutation = { classify: Array<{ outcome: Outcome, confidence: number, categories: Array<{ name: string }>, scores: Array<{ probability: number, category: { name: string } }>, evidence: Array<{ word: string, weight: number, spans: Array<{ field: TextField, start: number, end: number }> }> }> };

export type LearnMutationVariables = Exact<{
  classifier: string;
  text: string;
  labels: Array<string> | string;
}>;


export type LearnMutation = { learn: { keys: Array<string>, added: number } };

export type ExamplesQueryVariables = Exact<{
  classifier: string;
}>;


export type ExamplesQuery = { classifier: { documents: { nodes: Array<{ key: string, excerpt: string }> } } | null };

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
export const ScoredFragmentDoc = new TypedDocumentString(`
    fragment Scored on MethodScore {
  method
  accuracy
  coverage
  acceptedAccuracy
  macroF1
  calibrationError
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
  thresholds {
    minConfidence
    precision
    coverage
  }
}
    `, {"fragmentName":"Scored"}) as unknown as TypedDocumentString<ScoredFragment, unknown>;
export const TunedFragmentDoc = new TypedDocumentString(`
    fragment Tuned on Tuning {
  setting
  best
  points {
    value
    accuracy
    featureCount
  }
}
    `, {"fragmentName":"Tuned"}) as unknown as TypedDocumentString<TunedFragment, unknown>;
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
  settings {
    multiLabel
    minConfidence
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
    documentCount
    parent {
      name
    }
  }
}
    `, {"fragmentName":"Summary"}) as unknown as TypedDocumentString<SummaryFragment, unknown>;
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
    query Queue($classifier: String!, $filter: DocumentFilter!, $orderBy: DocumentOrder!, $first: Int!) {
  classifier(name: $classifier) {
    documents(filter: $filter, orderBy: $orderBy, first: $first) {
      totalCount
      nodes {
        ...Listed
        suggestion {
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
export const LabelDocument = new TypedDocumentString(`
    mutation Label($classifier: String!, $key: ID!, $labels: [String!]!) {
  label(classifier: $classifier, keys: [$key], labels: $labels) {
    updated
  }
}
    `) as unknown as TypedDocumentString<LabelMutation, LabelMutationVariables>;
export const ForgetDocument = new TypedDocumentString(`
    mutation Forget($classifier: String!, $keys: [ID!], $filter: DocumentFilter) {
  forget(classifier: $classifier, keys: $keys, filter: $filter) {
    removed
  }
}
    `) as unknown as TypedDocumentString<ForgetMutation, ForgetMutationVariables>;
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
        documentCount
        methods {
          ...Scored
        }
      }
    }
  }
}
    fragment Scored on MethodScore {
  method
  accuracy
  coverage
  acceptedAccuracy
  macroF1
  calibrationError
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
  thresholds {
    minConfidence
    precision
    coverage
  }
}`) as unknown as TypedDocumentString<EvaluationResultQuery, EvaluationResultQueryVariables>;
export const MistakesDocument = new TypedDocumentString(`
    query Mistakes($id: ID!, $expected: String!, $predicted: String) {
  job(id: $id) {
    result {
      __typename
      ... on Evaluation {
        methods {
          method
          mistakes(expected: $expected, predicted: $predicted, first: 100) {
            predicted
            document {
              ...Listed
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
}`) as unknown as TypedDocumentString<MistakesQuery, MistakesQueryVariables>;
export const EvaluateDocument = new TypedDocumentString(`
    mutation Evaluate($classifier: String!, $folds: Int) {
  evaluate(classifier: $classifier, folds: $folds) {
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
export const KeywordsDocument = new TypedDocumentString(`
    query Keywords($classifier: String!, $category: String!, $by: Ranking!, $filter: DocumentFilter, $against: DocumentFilter) {
  classifier(name: $classifier) {
    category(name: $category) {
      keywords(by: $by, filter: $filter, against: $against, first: 22) {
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
    query TermDetails($classifier: String!, $term: String!) {
  classifier(name: $classifier) {
    term(text: $term) {
      documentFrequency
      statistics {
        category {
          name
        }
        documentFrequency
        termFrequency
      }
      related(first: 14) {
        term {
          text
        }
      }
      contexts(first: 10) {
        before
        match
        after
        document {
          key
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TermDetailsQuery, TermDetailsQueryVariables>;
export const TermTrendDocument = new TypedDocumentString(`
    query TermTrend($classifier: String!, $term: String!, $interval: Interval!) {
  timeZone
  classifier(name: $classifier) {
    term(text: $term) {
      trend(interval: $interval) {
        start
        documentCount
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TermTrendQuery, TermTrendQueryVariables>;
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
    mutation UpdateCategory($classifier: String!, $name: String!, $newName: String!, $parent: String) {
  updateCategory(
    classifier: $classifier
    name: $name
    newName: $newName
    parent: $parent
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
  settings {
    multiLabel
    minConfidence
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
  settings {
    multiLabel
    minConfidence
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
  classify(classifier: $classifier, documents: [{text: $text}], method: TREE) {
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
  classify(classifier: $classifier, documents: [{text: $text}], method: $method) {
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
export const LearnDocument = new TypedDocumentString(`
    mutation Learn($classifier: String!, $text: String!, $labels: [String!]!) {
  learn(
    classifier: $classifier
    documents: [{text: $text, labels: $labels, source: "explorer"}]
  ) {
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
        key
        excerpt(length: 400)
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ExamplesQuery, ExamplesQueryVariables>;