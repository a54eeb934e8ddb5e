import type { GraphQLResolveInfo, GraphQLScalarType, GraphQLScalarTypeConfig } from 'graphql';
import type { CategoryParent, ClassificationParent, ContextParent, DocumentParent, EvidenceParent, KeywordParent, PredictionParent, ScoreParent, TermParent, TermStatisticParent, TreeParent, TreeNodeParent, TreeStepParent, WordStringParent, CategoryCountParent, ClassifierParent, CorpusStatisticsParent, JobParent, EvaluationParent, MethodScoreParent, MistakeParent, ScheduleParent, WatchParent, DeliveryParent, NodeParent, ServedScoreParent, TuningParent, ComparisonParent, DifferenceParent, UsageParent, VersionParent, StoryParent, StoryConnectionParent, StoryEdgeParent, EmergingParent, SuggestedWordParent, DocumentConnectionParent, DocumentEdgeParent, KeywordConnectionParent, KeywordEdgeParent, TermConnectionParent, TermEdgeParent, TreeNodeConnectionParent, TreeNodeEdgeParent, WordStringConnectionParent, WordStringEdgeParent } from '../parents.ts';
import type { RequestContext } from '../context.ts';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type RequireFields<T, K extends keyof T> = Omit<T, K> & { [P in K]-?: NonNullable<T[P]> };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  DateTime: { input: Date; output: Date; }
  JSON: { input: unknown; output: unknown; }
  SafeInt: { input: number; output: number; }
};

export type Category = Node & {
  readonly __typename?: 'Category';
  readonly children: ReadonlyArray<Category>;
  readonly description?: Maybe<Scalars['String']['output']>;
  readonly documentCount: Scalars['Int']['output'];
  readonly features: KeywordConnection;
  readonly id: Scalars['ID']['output'];
  readonly keywords: ReadonlyArray<Keyword>;
  readonly name: Scalars['String']['output'];
  readonly parent?: Maybe<Category>;
  readonly seedWords: ReadonlyArray<Scalars['String']['output']>;
  readonly statistics: CorpusStatistics;
  readonly trend: ReadonlyArray<TrendPoint>;
  readonly wordStrings: WordStringConnection;
};


export type CategoryDocumentCountArgs = {
  filter?: InputMaybe<DocumentFilter>;
};


export type CategoryFeaturesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  method: Method;
};


export type CategoryKeywordsArgs = {
  against?: InputMaybe<DocumentFilter>;
  by: Ranking;
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
};


export type CategoryTrendArgs = {
  filter?: InputMaybe<DocumentFilter>;
  interval: Interval;
};


export type CategoryWordStringsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};

export type CategoryCount = {
  readonly __typename?: 'CategoryCount';
  readonly category: Category;
  readonly documentCount: Scalars['Int']['output'];
};

export type CategoryInput = {
  readonly description?: InputMaybe<Scalars['String']['input']>;
  readonly name: Scalars['String']['input'];
  readonly parent?: InputMaybe<Scalars['String']['input']>;
  readonly seedWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};

export type CategoryScore = {
  readonly __typename?: 'CategoryScore';
  readonly category: Scalars['String']['output'];
  readonly f1?: Maybe<Scalars['Float']['output']>;
  readonly precision?: Maybe<Scalars['Float']['output']>;
  readonly recall?: Maybe<Scalars['Float']['output']>;
  readonly support: Scalars['Int']['output'];
};

export type Change = {
  readonly __typename?: 'Change';
  readonly added: Scalars['Int']['output'];
  readonly erased: Scalars['Int']['output'];
  readonly id?: Maybe<Scalars['ID']['output']>;
  readonly kept: ReadonlyArray<Scalars['ID']['output']>;
  readonly keys: ReadonlyArray<Scalars['ID']['output']>;
  readonly newCategories: ReadonlyArray<Scalars['String']['output']>;
  readonly relabelled: Scalars['Int']['output'];
  readonly removed: Scalars['Int']['output'];
  readonly revision: Scalars['Int']['output'];
  readonly unchanged: Scalars['Int']['output'];
  readonly unrestorable: Scalars['Int']['output'];
  readonly updated: Scalars['Int']['output'];
  readonly withdrawn: Scalars['Int']['output'];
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

export type Classification = {
  readonly __typename?: 'Classification';
  readonly alreadyStored: Scalars['Boolean']['output'];
  readonly beganStory: Scalars['Boolean']['output'];
  readonly categories: ReadonlyArray<Category>;
  readonly category?: Maybe<Category>;
  readonly confidence: Scalars['Float']['output'];
  readonly evidence: ReadonlyArray<Evidence>;
  readonly examples: ReadonlyArray<Neighbour>;
  readonly key: Scalars['ID']['output'];
  readonly outcome: Outcome;
  readonly path?: Maybe<ReadonlyArray<TreeStep>>;
  readonly relevance: Scalars['Float']['output'];
  readonly revision: Scalars['Int']['output'];
  readonly scores: ReadonlyArray<Score>;
  readonly story?: Maybe<Story>;
  readonly version?: Maybe<Scalars['String']['output']>;
};


export type ClassificationEvidenceArgs = {
  first: Scalars['Int']['input'];
};


export type ClassificationExamplesArgs = {
  first: Scalars['Int']['input'];
};


export type ClassificationScoresArgs = {
  first: Scalars['Int']['input'];
};

export type Classifier = Node & {
  readonly __typename?: 'Classifier';
  readonly categories: ReadonlyArray<Category>;
  readonly category?: Maybe<Category>;
  readonly countsBy: ReadonlyArray<ValueCount>;
  readonly dictionary: Dictionary;
  readonly document?: Maybe<Document>;
  readonly documentCount: Scalars['Int']['output'];
  readonly documents: DocumentConnection;
  readonly documentsByKey: ReadonlyArray<Maybe<Document>>;
  readonly drift: ReadonlyArray<DriftPoint>;
  readonly emerging: Emerging;
  readonly history: ReadonlyArray<HistoryEntry>;
  readonly id: Scalars['ID']['output'];
  readonly jobs: ReadonlyArray<Job>;
  readonly name: Scalars['String']['output'];
  readonly promotedVersion?: Maybe<Version>;
  readonly revision: Scalars['Int']['output'];
  readonly schedules: ReadonlyArray<Schedule>;
  readonly segment: ReadonlyArray<Scalars['String']['output']>;
  readonly settings: Settings;
  readonly settledRevision: Scalars['Int']['output'];
  readonly stories: StoryConnection;
  readonly suggestedWords: ReadonlyArray<SuggestedWord>;
  readonly term?: Maybe<Term>;
  readonly termCount: Scalars['Int']['output'];
  readonly terms: TermConnection;
  readonly tree?: Maybe<Tree>;
  readonly usage?: Maybe<Usage>;
  readonly versions: ReadonlyArray<Version>;
  readonly watches: ReadonlyArray<Watch>;
};


export type ClassifierCategoryArgs = {
  name: Scalars['String']['input'];
};


export type ClassifierCountsByArgs = {
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
  metadataField: Scalars['String']['input'];
};


export type ClassifierDocumentArgs = {
  key: Scalars['ID']['input'];
};


export type ClassifierDocumentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
  orderBy?: InputMaybe<DocumentOrder>;
};


export type ClassifierDocumentsByKeyArgs = {
  keys: ReadonlyArray<Scalars['ID']['input']>;
};


export type ClassifierDriftArgs = {
  filter?: InputMaybe<DocumentFilter>;
  interval: Interval;
};


export type ClassifierEmergingArgs = {
  filter: DocumentFilter;
  first: Scalars['Int']['input'];
};


export type ClassifierHistoryArgs = {
  before?: InputMaybe<Scalars['ID']['input']>;
  first: Scalars['Int']['input'];
};


export type ClassifierJobsArgs = {
  first: Scalars['Int']['input'];
  kind?: InputMaybe<JobKind>;
};


export type ClassifierSegmentArgs = {
  text: Scalars['String']['input'];
};


export type ClassifierStoriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
  minSize: Scalars['Int']['input'];
  orderBy: StoryOrder;
};


export type ClassifierSuggestedWordsArgs = {
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
};


export type ClassifierTermArgs = {
  text: Scalars['String']['input'];
};


export type ClassifierTermsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  prefix?: InputMaybe<Scalars['String']['input']>;
};


export type ClassifierUsageArgs = {
  text: Scalars['String']['input'];
};

export type ComparedVersion = {
  readonly __typename?: 'ComparedVersion';
  readonly revision: Scalars['Int']['output'];
  readonly score: MethodScore;
  readonly version: Scalars['String']['output'];
};

export type Comparison = {
  readonly __typename?: 'Comparison';
  readonly broken: Scalars['Int']['output'];
  readonly differences: ReadonlyArray<Difference>;
  readonly documentCount: Scalars['Int']['output'];
  readonly fixed: Scalars['Int']['output'];
  readonly from: ComparedVersion;
  readonly learnedCount: Scalars['Int']['output'];
  readonly reprintCount: Scalars['Int']['output'];
  readonly stillWrong: Scalars['Int']['output'];
  readonly to: ComparedVersion;
};


export type ComparisonDifferencesArgs = {
  effect?: InputMaybe<Effect>;
  first: Scalars['Int']['input'];
};

export type Confusion = {
  readonly __typename?: 'Confusion';
  readonly count: Scalars['Int']['output'];
  readonly expected: Scalars['String']['output'];
  readonly predicted?: Maybe<Scalars['String']['output']>;
};

export type Context = {
  readonly __typename?: 'Context';
  readonly after: Scalars['String']['output'];
  readonly before: Scalars['String']['output'];
  readonly document: Document;
  readonly match: Scalars['String']['output'];
};

export type CorpusStatistics = {
  readonly __typename?: 'CorpusStatistics';
  readonly characters: Scalars['SafeInt']['output'];
  readonly distinctTerms: Scalars['Int']['output'];
  readonly meanRepetition?: Maybe<Scalars['Float']['output']>;
  readonly tokens: Scalars['SafeInt']['output'];
};

export type Crawl = {
  readonly __typename?: 'Crawl';
  readonly labels?: Maybe<ReadonlyArray<Scalars['String']['output']>>;
  readonly searchTemplate?: Maybe<Scalars['String']['output']>;
  readonly urls: ReadonlyArray<Scalars['String']['output']>;
};

export type CrawlFailure = {
  readonly __typename?: 'CrawlFailure';
  readonly reason: Scalars['String']['output'];
  readonly url: Scalars['String']['output'];
};

export type CrawlInput = {
  readonly includeForgotten?: InputMaybe<Scalars['Boolean']['input']>;
  readonly labels?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly maxDepth: Scalars['Int']['input'];
  readonly maxPages: Scalars['Int']['input'];
  readonly repeat?: InputMaybe<Scalars['String']['input']>;
  readonly search?: InputMaybe<SearchSeedInput>;
  readonly sites?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly urls?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};

export type CrawlReport = {
  readonly __typename?: 'CrawlReport';
  readonly duplicates: Scalars['Int']['output'];
  readonly failures: ReadonlyArray<CrawlFailure>;
  readonly fetched: Scalars['Int']['output'];
  readonly forgotten: Scalars['Int']['output'];
  readonly queries: ReadonlyArray<Scalars['String']['output']>;
  readonly stored: Scalars['Int']['output'];
  readonly unchanged: Scalars['Int']['output'];
};

export type Delivery = {
  readonly __typename?: 'Delivery';
  readonly attempts: Scalars['Int']['output'];
  readonly category?: Maybe<Category>;
  readonly confidence?: Maybe<Scalars['Float']['output']>;
  readonly createdAt: Scalars['DateTime']['output'];
  readonly cursor: Scalars['String']['output'];
  readonly deliveredAt?: Maybe<Scalars['DateTime']['output']>;
  readonly document?: Maybe<Document>;
  readonly error?: Maybe<Scalars['String']['output']>;
  readonly id: Scalars['ID']['output'];
};

export type Dictionary = {
  readonly __typename?: 'Dictionary';
  readonly stopWords: ReadonlyArray<Scalars['String']['output']>;
  readonly words: ReadonlyArray<Scalars['String']['output']>;
};

export type DictionaryInput = {
  readonly addStopWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly addWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly removeStopWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly removeWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};

export type Difference = {
  readonly __typename?: 'Difference';
  readonly document?: Maybe<Document>;
  readonly effect: Effect;
  readonly expected: ReadonlyArray<Scalars['String']['output']>;
  readonly from: GivenAnswer;
  readonly to: GivenAnswer;
};

export type Document = Node & {
  readonly __typename?: 'Document';
  readonly classification: Classification;
  readonly excerpt: Scalars['String']['output'];
  readonly id: Scalars['ID']['output'];
  readonly key: Scalars['ID']['output'];
  readonly labels: ReadonlyArray<Category>;
  readonly metadata?: Maybe<Scalars['JSON']['output']>;
  readonly prediction?: Maybe<Prediction>;
  readonly publishedAt?: Maybe<Scalars['DateTime']['output']>;
  readonly role: Role;
  readonly similar: ReadonlyArray<Neighbour>;
  readonly source?: Maybe<Scalars['String']['output']>;
  readonly storedAt: Scalars['DateTime']['output'];
  readonly story: Story;
  readonly suggestion?: Maybe<Category>;
  readonly text: Scalars['String']['output'];
  readonly title?: Maybe<Scalars['String']['output']>;
  readonly url?: Maybe<Scalars['String']['output']>;
};


export type DocumentClassificationArgs = {
  method?: InputMaybe<Method>;
};


export type DocumentExcerptArgs = {
  length: Scalars['Int']['input'];
};


export type DocumentSimilarArgs = {
  first: Scalars['Int']['input'];
};

export type DocumentConnection = {
  readonly __typename?: 'DocumentConnection';
  readonly edges: ReadonlyArray<DocumentEdge>;
  readonly nodes: ReadonlyArray<Document>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type DocumentEdge = {
  readonly __typename?: 'DocumentEdge';
  readonly cursor: Scalars['String']['output'];
  readonly node: Document;
};

export type DocumentFilter = {
  readonly category?: InputMaybe<Scalars['String']['input']>;
  readonly datedBefore?: InputMaybe<Scalars['DateTime']['input']>;
  readonly datedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  readonly metadata?: InputMaybe<Scalars['JSON']['input']>;
  readonly outcome?: InputMaybe<Outcome>;
  readonly predicted?: InputMaybe<Scalars['String']['input']>;
  readonly publishedBefore?: InputMaybe<Scalars['DateTime']['input']>;
  readonly publishedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  readonly rejected?: InputMaybe<Scalars['Boolean']['input']>;
  readonly role?: InputMaybe<Role>;
  readonly search?: InputMaybe<Scalars['String']['input']>;
  readonly site?: InputMaybe<Scalars['String']['input']>;
  readonly source?: InputMaybe<Scalars['String']['input']>;
  readonly storedFrom?: InputMaybe<Scalars['DateTime']['input']>;
  readonly story?: InputMaybe<Scalars['ID']['input']>;
};

export type DocumentInput = {
  readonly heldOut: Scalars['Boolean']['input'];
  readonly html?: InputMaybe<Scalars['String']['input']>;
  readonly key?: InputMaybe<Scalars['ID']['input']>;
  readonly labels: ReadonlyArray<Scalars['String']['input']>;
  readonly metadata?: InputMaybe<Scalars['JSON']['input']>;
  readonly publishedAt?: InputMaybe<Scalars['DateTime']['input']>;
  readonly source?: InputMaybe<Scalars['String']['input']>;
  readonly text?: InputMaybe<Scalars['String']['input']>;
  readonly title?: InputMaybe<Scalars['String']['input']>;
  readonly url?: InputMaybe<Scalars['String']['input']>;
};

export type DocumentOrder =
  | 'LEAST_CONFIDENT'
  | 'NEWEST'
  | 'OLDEST'
  | 'RELEVANCE'
  | 'SUSPECT_LABEL';

export type DriftPoint = {
  readonly __typename?: 'DriftPoint';
  readonly agreement?: Maybe<Scalars['Float']['output']>;
  readonly categories: ReadonlyArray<CategoryCount>;
  readonly documentCount: Scalars['Int']['output'];
  readonly rejected: Scalars['Float']['output'];
  readonly reviewed: Scalars['Int']['output'];
  readonly start: Scalars['DateTime']['output'];
};

export type Effect =
  | 'BROKEN'
  | 'FIXED'
  | 'STILL_WRONG';

export type Emerging = {
  readonly __typename?: 'Emerging';
  readonly stories: ReadonlyArray<Story>;
  readonly terms: ReadonlyArray<Keyword>;
};

export type Evaluation = {
  readonly __typename?: 'Evaluation';
  readonly documentCount: Scalars['Int']['output'];
  readonly folds?: Maybe<Scalars['Int']['output']>;
  readonly methods: ReadonlyArray<MethodScore>;
  readonly reprintCount?: Maybe<Scalars['Int']['output']>;
  readonly revision: Scalars['Int']['output'];
  readonly version?: Maybe<Scalars['String']['output']>;
};

export type Evidence = {
  readonly __typename?: 'Evidence';
  readonly spans: ReadonlyArray<Span>;
  readonly weight: Scalars['Float']['output'];
  readonly word: Scalars['String']['output'];
};

export type GivenAnswer = {
  readonly __typename?: 'GivenAnswer';
  readonly categories: ReadonlyArray<Scalars['String']['output']>;
  readonly confidence: Scalars['Float']['output'];
  readonly outcome: Outcome;
};

export type HistoryEntry = {
  readonly __typename?: 'HistoryEntry';
  readonly added: Scalars['Int']['output'];
  readonly at: Scalars['DateTime']['output'];
  readonly id: Scalars['ID']['output'];
  readonly kind: ChangeKind;
  readonly relabelled: Scalars['Int']['output'];
  readonly removed: Scalars['Int']['output'];
  readonly source?: Maybe<Scalars['String']['output']>;
  readonly sources: ReadonlyArray<Scalars['String']['output']>;
  readonly undoable: Scalars['Boolean']['output'];
  readonly undoneBy?: Maybe<Scalars['ID']['output']>;
  readonly updated: Scalars['Int']['output'];
};

export type Interval =
  | 'DAY'
  | 'MONTH'
  | 'WEEK';

export type Job = Node & {
  readonly __typename?: 'Job';
  readonly crawl?: Maybe<Crawl>;
  readonly createdAt: Scalars['DateTime']['output'];
  readonly error?: Maybe<Scalars['String']['output']>;
  readonly id: Scalars['ID']['output'];
  readonly kind: JobKind;
  readonly progress: Scalars['Float']['output'];
  readonly result?: Maybe<JobResult>;
  readonly state: JobState;
};

export type JobKind =
  | 'COMPARE'
  | 'CRAWL'
  | 'DELIVER'
  | 'DICTIONARY'
  | 'ENCODE'
  | 'EVALUATE'
  | 'SETTLE'
  | 'TUNE';

export type JobResult = Comparison | CrawlReport | Evaluation | Tuning;

export type JobState =
  | 'CANCELLED'
  | 'FAILED'
  | 'QUEUED'
  | 'RUNNING'
  | 'SUCCEEDED';

export type Keyword = {
  readonly __typename?: 'Keyword';
  readonly documentFrequency: Scalars['Int']['output'];
  readonly otherDocumentFrequency: Scalars['Int']['output'];
  readonly phrase: Scalars['String']['output'];
  readonly score: Scalars['Float']['output'];
  readonly significant: Scalars['Boolean']['output'];
  readonly term: Term;
  readonly termFrequency: Scalars['Int']['output'];
};

export type KeywordConnection = {
  readonly __typename?: 'KeywordConnection';
  readonly edges: ReadonlyArray<KeywordEdge>;
  readonly nodes: ReadonlyArray<Keyword>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type KeywordEdge = {
  readonly __typename?: 'KeywordEdge';
  readonly cursor: Scalars['String']['output'];
  readonly node: Keyword;
};

export type Limits = {
  readonly __typename?: 'Limits';
  readonly documentCharacters: Scalars['Int']['output'];
  readonly encodedDocuments: Scalars['Int']['output'];
  readonly pageItems: Scalars['Int']['output'];
  readonly requestBytes: Scalars['Int']['output'];
  readonly requestDocuments: Scalars['Int']['output'];
};

export type Method =
  | 'BAYES'
  | 'LINEAR'
  | 'SEMANTIC'
  | 'TREE'
  | 'WEIGHTED_BAYES';

export type MethodScore = {
  readonly __typename?: 'MethodScore';
  readonly acceptedAccuracy?: Maybe<Scalars['Float']['output']>;
  readonly accuracy: Scalars['Float']['output'];
  readonly calibrationError: Scalars['Float']['output'];
  readonly categories: ReadonlyArray<CategoryScore>;
  readonly confusion: ReadonlyArray<Confusion>;
  readonly coverage: Scalars['Float']['output'];
  readonly macroF1: Scalars['Float']['output'];
  readonly method: Method;
  readonly microF1: Scalars['Float']['output'];
  readonly mistakes: ReadonlyArray<Mistake>;
  readonly served?: Maybe<ServedScore>;
  readonly thresholds: ReadonlyArray<ThresholdScore>;
};


export type MethodScoreMistakesArgs = {
  expected?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  predicted?: InputMaybe<Scalars['String']['input']>;
};

export type Mistake = {
  readonly __typename?: 'Mistake';
  readonly document?: Maybe<Document>;
  readonly expected: ReadonlyArray<Scalars['String']['output']>;
  readonly predicted: ReadonlyArray<Scalars['String']['output']>;
};

export type Mutation = {
  readonly __typename?: 'Mutation';
  readonly cancelJob: Job;
  readonly classify: ReadonlyArray<Classification>;
  readonly compareVersions: Job;
  readonly configureClassifier: Classifier;
  readonly confirmLabels: Scalars['Int']['output'];
  readonly crawl: Job;
  readonly createCategory: Category;
  readonly createClassifier: Classifier;
  readonly createWatch: Watch;
  readonly defineCategories: Change;
  readonly deleteCategory: Change;
  readonly deleteClassifier: Scalars['Boolean']['output'];
  readonly deleteSchedule: Scalars['Boolean']['output'];
  readonly deleteVersion: Scalars['Boolean']['output'];
  readonly deleteWatch: Scalars['Boolean']['output'];
  readonly evaluate: Job;
  readonly forget: Change;
  readonly label: Change;
  readonly labelStory: Change;
  readonly learn: Change;
  readonly mergeCategories: Change;
  readonly promoteVersion: Classifier;
  readonly revert: Change;
  readonly saveVersion: Job;
  readonly store: Change;
  readonly train: Job;
  readonly tune: Job;
  readonly undo: Change;
  readonly updateCategory: Category;
  readonly updateDictionary: Job;
  readonly updateSchedule: Schedule;
  readonly updateWatch: Watch;
};


export type MutationCancelJobArgs = {
  id: Scalars['ID']['input'];
};


export type MutationClassifyArgs = {
  classifier: Scalars['String']['input'];
  documents: ReadonlyArray<TextInput>;
  method?: InputMaybe<Method>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  minRelevance?: InputMaybe<Scalars['Float']['input']>;
  minRevision?: InputMaybe<Scalars['Int']['input']>;
  store: Scalars['Boolean']['input'];
  version?: InputMaybe<Scalars['String']['input']>;
};


export type MutationCompareVersionsArgs = {
  classifier: Scalars['String']['input'];
  from: Scalars['String']['input'];
  to?: InputMaybe<Scalars['String']['input']>;
};


export type MutationConfigureClassifierArgs = {
  name: Scalars['String']['input'];
  settings: SettingsInput;
};


export type MutationConfirmLabelsArgs = {
  classifier: Scalars['String']['input'];
  confirmed: Scalars['Boolean']['input'];
  expected?: InputMaybe<SeenLabels>;
  keys: ReadonlyArray<Scalars['ID']['input']>;
};


export type MutationCrawlArgs = {
  classifier: Scalars['String']['input'];
  input: CrawlInput;
};


export type MutationCreateCategoryArgs = {
  classifier: Scalars['String']['input'];
  description?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  parent?: InputMaybe<Scalars['String']['input']>;
  seedWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};


export type MutationCreateClassifierArgs = {
  name: Scalars['String']['input'];
  settings?: InputMaybe<SettingsInput>;
};


export type MutationCreateWatchArgs = {
  classifier: Scalars['String']['input'];
  input: WatchInput;
};


export type MutationDefineCategoriesArgs = {
  categories: ReadonlyArray<CategoryInput>;
  classifier: Scalars['String']['input'];
  dryRun: Scalars['Boolean']['input'];
};


export type MutationDeleteCategoryArgs = {
  classifier: Scalars['String']['input'];
  name: Scalars['String']['input'];
};


export type MutationDeleteClassifierArgs = {
  name: Scalars['String']['input'];
};


export type MutationDeleteScheduleArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteVersionArgs = {
  classifier: Scalars['String']['input'];
  name: Scalars['String']['input'];
};


export type MutationDeleteWatchArgs = {
  id: Scalars['ID']['input'];
};


export type MutationEvaluateArgs = {
  classifier: Scalars['String']['input'];
  folds?: InputMaybe<Scalars['Int']['input']>;
  methods?: InputMaybe<ReadonlyArray<Method>>;
  version?: InputMaybe<Scalars['String']['input']>;
};


export type MutationForgetArgs = {
  classifier: Scalars['String']['input'];
  dryRun: Scalars['Boolean']['input'];
  expectedCount?: InputMaybe<Scalars['Int']['input']>;
  filter?: InputMaybe<DocumentFilter>;
  keys?: InputMaybe<ReadonlyArray<Scalars['ID']['input']>>;
};


export type MutationLabelArgs = {
  classifier: Scalars['String']['input'];
  expected?: InputMaybe<SeenLabels>;
  keys: ReadonlyArray<Scalars['ID']['input']>;
  labels: ReadonlyArray<Scalars['String']['input']>;
};


export type MutationLabelStoryArgs = {
  classifier: Scalars['String']['input'];
  labels: ReadonlyArray<Scalars['String']['input']>;
  relabel: Scalars['Boolean']['input'];
  story: Scalars['ID']['input'];
};


export type MutationLearnArgs = {
  change?: InputMaybe<Scalars['ID']['input']>;
  classifier: Scalars['String']['input'];
  documents: ReadonlyArray<DocumentInput>;
  dryRun: Scalars['Boolean']['input'];
  labelSeparator?: InputMaybe<Scalars['String']['input']>;
};


export type MutationMergeCategoriesArgs = {
  classifier: Scalars['String']['input'];
  from: ReadonlyArray<Scalars['String']['input']>;
  into: Scalars['String']['input'];
};


export type MutationPromoteVersionArgs = {
  classifier: Scalars['String']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
};


export type MutationRevertArgs = {
  classifier: Scalars['String']['input'];
  version: Scalars['String']['input'];
};


export type MutationSaveVersionArgs = {
  classifier: Scalars['String']['input'];
  name: Scalars['String']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};


export type MutationStoreArgs = {
  change?: InputMaybe<Scalars['ID']['input']>;
  classifier: Scalars['String']['input'];
  documents: ReadonlyArray<TextInput>;
  dryRun: Scalars['Boolean']['input'];
};


export type MutationTrainArgs = {
  classifier: Scalars['String']['input'];
};


export type MutationTuneArgs = {
  apply: Scalars['Boolean']['input'];
  classifier: Scalars['String']['input'];
  recall?: InputMaybe<Scalars['Float']['input']>;
  setting: Tunable;
  values?: InputMaybe<ReadonlyArray<Scalars['Float']['input']>>;
};


export type MutationUndoArgs = {
  change: Scalars['ID']['input'];
  classifier: Scalars['String']['input'];
};


export type MutationUpdateCategoryArgs = {
  classifier: Scalars['String']['input'];
  description?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
  newName?: InputMaybe<Scalars['String']['input']>;
  parent?: InputMaybe<Scalars['String']['input']>;
  seedWords?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
};


export type MutationUpdateDictionaryArgs = {
  change: DictionaryInput;
  classifier: Scalars['String']['input'];
};


export type MutationUpdateScheduleArgs = {
  id: Scalars['ID']['input'];
  paused?: InputMaybe<Scalars['Boolean']['input']>;
  repeat?: InputMaybe<Scalars['String']['input']>;
};


export type MutationUpdateWatchArgs = {
  id: Scalars['ID']['input'];
  paused?: InputMaybe<Scalars['Boolean']['input']>;
  secret?: InputMaybe<Scalars['String']['input']>;
  webhookUrl?: InputMaybe<Scalars['String']['input']>;
};

export type Neighbour = {
  readonly __typename?: 'Neighbour';
  readonly document: Document;
  readonly similarity: Scalars['Float']['output'];
};

export type Node = {
  readonly id: Scalars['ID']['output'];
};

export type Outcome =
  | 'ACCEPTED'
  | 'FAILED_LEAF'
  | 'LOW_CONFIDENCE'
  | 'NO_EVIDENCE'
  | 'OFF_TOPIC';

export type PageInfo = {
  readonly __typename?: 'PageInfo';
  readonly endCursor?: Maybe<Scalars['String']['output']>;
  readonly hasNextPage: Scalars['Boolean']['output'];
  readonly hasPreviousPage: Scalars['Boolean']['output'];
  readonly startCursor?: Maybe<Scalars['String']['output']>;
};

export type Prediction = {
  readonly __typename?: 'Prediction';
  readonly category?: Maybe<Category>;
  readonly confidence: Scalars['Float']['output'];
  readonly outcome: Outcome;
  readonly revision: Scalars['Int']['output'];
};

export type Query = {
  readonly __typename?: 'Query';
  readonly classifier?: Maybe<Classifier>;
  readonly classifiers: ReadonlyArray<Classifier>;
  readonly classify: ReadonlyArray<Classification>;
  readonly job?: Maybe<Job>;
  readonly limits: Limits;
  readonly node?: Maybe<Node>;
  readonly timeZone: Scalars['String']['output'];
};


export type QueryClassifierArgs = {
  name: Scalars['String']['input'];
};


export type QueryClassifyArgs = {
  classifier: Scalars['String']['input'];
  documents: ReadonlyArray<TextInput>;
  method?: InputMaybe<Method>;
  minConfidence?: InputMaybe<Scalars['Float']['input']>;
  minRelevance?: InputMaybe<Scalars['Float']['input']>;
  minRevision?: InputMaybe<Scalars['Int']['input']>;
  version?: InputMaybe<Scalars['String']['input']>;
};


export type QueryJobArgs = {
  id: Scalars['ID']['input'];
};


export type QueryNodeArgs = {
  id: Scalars['ID']['input'];
};

export type Ranking =
  | 'ASSOCIATION'
  | 'CHI_SQUARE'
  | 'COMBINED_FREQUENCY'
  | 'INFORMATION_GAIN'
  | 'LOG_ODDS';

export type RelevanceScore = {
  readonly __typename?: 'RelevanceScore';
  readonly falseAlarmRate?: Maybe<Scalars['Float']['output']>;
  readonly falseAlarms: Scalars['Int']['output'];
  readonly minRelevance: Scalars['Float']['output'];
  readonly misses: Scalars['Int']['output'];
  readonly recall?: Maybe<Scalars['Float']['output']>;
};

export type Role =
  | 'HELD_OUT'
  | 'TRAINING'
  | 'UNLABELLED';

export type Schedule = Node & {
  readonly __typename?: 'Schedule';
  readonly crawl: Crawl;
  readonly id: Scalars['ID']['output'];
  readonly lastJob?: Maybe<Job>;
  readonly nextAt?: Maybe<Scalars['DateTime']['output']>;
  readonly paused: Scalars['Boolean']['output'];
  readonly repeat: Scalars['String']['output'];
};

export type Score = {
  readonly __typename?: 'Score';
  readonly category: Category;
  readonly probability: Scalars['Float']['output'];
};

export type SearchSeedInput = {
  readonly expansionRounds: Scalars['Int']['input'];
  readonly queries: ReadonlyArray<Scalars['String']['input']>;
  readonly urlTemplate: Scalars['String']['input'];
};

export type SeenLabels = {
  readonly labels: ReadonlyArray<Scalars['String']['input']>;
  readonly role: Role;
};

export type ServedConfusion = {
  readonly __typename?: 'ServedConfusion';
  readonly count: Scalars['Int']['output'];
  readonly expected?: Maybe<Scalars['String']['output']>;
  readonly predicted?: Maybe<Scalars['String']['output']>;
};

export type ServedScore = {
  readonly __typename?: 'ServedScore';
  readonly accuracy: Scalars['Float']['output'];
  readonly categories: ReadonlyArray<CategoryScore>;
  readonly cell: ReadonlyArray<Mistake>;
  readonly confusion: ReadonlyArray<ServedConfusion>;
  readonly falseAlarms: Scalars['Int']['output'];
  readonly minConfidence: Scalars['Float']['output'];
  readonly minRelevance: Scalars['Float']['output'];
  readonly misses: Scalars['Int']['output'];
  readonly offTopicCount: Scalars['Int']['output'];
  readonly onTopicCount: Scalars['Int']['output'];
  readonly precision?: Maybe<Scalars['Float']['output']>;
  readonly recall?: Maybe<Scalars['Float']['output']>;
  readonly relevanceThresholds: ReadonlyArray<RelevanceScore>;
};


export type ServedScoreCellArgs = {
  expected?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  predicted?: InputMaybe<Scalars['String']['input']>;
};

export type Settings = {
  readonly __typename?: 'Settings';
  readonly alpha: Scalars['Float']['output'];
  readonly asPublished: Scalars['Boolean']['output'];
  readonly cfThreshold: Scalars['Float']['output'];
  readonly encoder?: Maybe<Scalars['String']['output']>;
  readonly featureLimit?: Maybe<Scalars['Int']['output']>;
  readonly historyDays: Scalars['Int']['output'];
  readonly method: Method;
  readonly minConfidence: Scalars['Float']['output'];
  readonly minCooccurrence: Scalars['Int']['output'];
  readonly minLeafDocuments: Scalars['Int']['output'];
  readonly minRelevance: Scalars['Float']['output'];
  readonly minTermDocuments: Scalars['Int']['output'];
  readonly multiLabel: Scalars['Boolean']['output'];
  readonly theta?: Maybe<Scalars['Float']['output']>;
};

export type SettingsInput = {
  readonly alpha?: InputMaybe<Scalars['Float']['input']>;
  readonly asPublished?: InputMaybe<Scalars['Boolean']['input']>;
  readonly cfThreshold?: InputMaybe<Scalars['Float']['input']>;
  readonly encoder?: InputMaybe<Scalars['String']['input']>;
  readonly featureLimit?: InputMaybe<Scalars['Int']['input']>;
  readonly historyDays?: InputMaybe<Scalars['Int']['input']>;
  readonly method?: InputMaybe<Method>;
  readonly minConfidence?: InputMaybe<Scalars['Float']['input']>;
  readonly minCooccurrence?: InputMaybe<Scalars['Int']['input']>;
  readonly minLeafDocuments?: InputMaybe<Scalars['Int']['input']>;
  readonly minRelevance?: InputMaybe<Scalars['Float']['input']>;
  readonly minTermDocuments?: InputMaybe<Scalars['Int']['input']>;
  readonly multiLabel?: InputMaybe<Scalars['Boolean']['input']>;
  readonly theta?: InputMaybe<Scalars['Float']['input']>;
};

export type Span = {
  readonly __typename?: 'Span';
  readonly end: Scalars['Int']['output'];
  readonly field: TextField;
  readonly start: Scalars['Int']['output'];
};

export type Story = Node & {
  readonly __typename?: 'Story';
  readonly category?: Maybe<Category>;
  readonly documents: DocumentConnection;
  readonly firstAt: Scalars['DateTime']['output'];
  readonly id: Scalars['ID']['output'];
  readonly keywords: ReadonlyArray<Keyword>;
  readonly lastAt: Scalars['DateTime']['output'];
  readonly representative: Document;
  readonly size: Scalars['Int']['output'];
};


export type StoryDocumentsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};


export type StoryKeywordsArgs = {
  first: Scalars['Int']['input'];
};

export type StoryConnection = {
  readonly __typename?: 'StoryConnection';
  readonly edges: ReadonlyArray<StoryEdge>;
  readonly nodes: ReadonlyArray<Story>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type StoryEdge = {
  readonly __typename?: 'StoryEdge';
  readonly cursor: Scalars['String']['output'];
  readonly node: Story;
};

export type StoryOrder =
  | 'LARGEST'
  | 'LATEST';

export type Subscription = {
  readonly __typename?: 'Subscription';
  readonly classifierChanged: Classifier;
  readonly jobUpdated: Job;
  readonly watched: Delivery;
};


export type SubscriptionClassifierChangedArgs = {
  name: Scalars['String']['input'];
};


export type SubscriptionJobUpdatedArgs = {
  id: Scalars['ID']['input'];
};


export type SubscriptionWatchedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
};

export type SuggestedWord = {
  readonly __typename?: 'SuggestedWord';
  readonly cohesion: Scalars['Float']['output'];
  readonly contexts: ReadonlyArray<Context>;
  readonly documentFrequency: Scalars['Int']['output'];
  readonly occurrences: Scalars['Int']['output'];
  readonly pieces: ReadonlyArray<Scalars['String']['output']>;
  readonly text: Scalars['String']['output'];
  readonly variety: Scalars['Float']['output'];
};


export type SuggestedWordContextsArgs = {
  first: Scalars['Int']['input'];
};

export type Term = Node & {
  readonly __typename?: 'Term';
  readonly contexts: ReadonlyArray<Context>;
  readonly documentFrequency: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly related: ReadonlyArray<Keyword>;
  readonly statistics: ReadonlyArray<TermStatistic>;
  readonly text: Scalars['String']['output'];
  readonly trend: ReadonlyArray<TrendPoint>;
};


export type TermContextsArgs = {
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
};


export type TermRelatedArgs = {
  filter?: InputMaybe<DocumentFilter>;
  first: Scalars['Int']['input'];
};


export type TermTrendArgs = {
  filter?: InputMaybe<DocumentFilter>;
  interval: Interval;
};

export type TermConnection = {
  readonly __typename?: 'TermConnection';
  readonly edges: ReadonlyArray<TermEdge>;
  readonly nodes: ReadonlyArray<Term>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type TermEdge = {
  readonly __typename?: 'TermEdge';
  readonly cursor: Scalars['String']['output'];
  readonly node: Term;
};

export type TermStatistic = {
  readonly __typename?: 'TermStatistic';
  readonly category: Category;
  readonly documentFrequency: Scalars['Int']['output'];
  readonly termFrequency: Scalars['Int']['output'];
};

export type TextField =
  | 'TEXT'
  | 'TITLE';

export type TextInput = {
  readonly html?: InputMaybe<Scalars['String']['input']>;
  readonly key?: InputMaybe<Scalars['ID']['input']>;
  readonly metadata?: InputMaybe<Scalars['JSON']['input']>;
  readonly publishedAt?: InputMaybe<Scalars['DateTime']['input']>;
  readonly source?: InputMaybe<Scalars['String']['input']>;
  readonly text?: InputMaybe<Scalars['String']['input']>;
  readonly title?: InputMaybe<Scalars['String']['input']>;
  readonly url?: InputMaybe<Scalars['String']['input']>;
};

export type ThresholdScore = {
  readonly __typename?: 'ThresholdScore';
  readonly coverage: Scalars['Float']['output'];
  readonly labelPrecision?: Maybe<Scalars['Float']['output']>;
  readonly labelRecall?: Maybe<Scalars['Float']['output']>;
  readonly minConfidence: Scalars['Float']['output'];
  readonly precision?: Maybe<Scalars['Float']['output']>;
};

export type Tree = Node & {
  readonly __typename?: 'Tree';
  readonly depth: Scalars['Int']['output'];
  readonly export: Scalars['String']['output'];
  readonly id: Scalars['ID']['output'];
  readonly node?: Maybe<TreeNode>;
  readonly nodeCount: Scalars['Int']['output'];
  readonly nodes: TreeNodeConnection;
  readonly revision: Scalars['Int']['output'];
  readonly root: TreeNode;
};


export type TreeExportArgs = {
  format: TreeFormat;
  maxDepth?: InputMaybe<Scalars['Int']['input']>;
};


export type TreeNodeArgs = {
  id: Scalars['ID']['input'];
};


export type TreeNodesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
  maxDepth?: InputMaybe<Scalars['Int']['input']>;
  under?: InputMaybe<Scalars['ID']['input']>;
};

export type TreeFormat =
  | 'DOT'
  | 'MERMAID'
  | 'RULES';

export type TreeNode = Node & {
  readonly __typename?: 'TreeNode';
  readonly branch?: Maybe<ValueRange>;
  readonly category?: Maybe<Category>;
  readonly children: ReadonlyArray<TreeNode>;
  readonly confidence: Scalars['Float']['output'];
  readonly depth: Scalars['Int']['output'];
  readonly descendantCount: Scalars['Int']['output'];
  readonly distribution: ReadonlyArray<CategoryCount>;
  readonly documentCount: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly informationGain?: Maybe<Scalars['Float']['output']>;
  readonly parent?: Maybe<TreeNode>;
  readonly wordString?: Maybe<WordString>;
};

export type TreeNodeConnection = {
  readonly __typename?: 'TreeNodeConnection';
  readonly edges: ReadonlyArray<TreeNodeEdge>;
  readonly nodes: ReadonlyArray<TreeNode>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type TreeNodeEdge = {
  readonly __typename?: 'TreeNodeEdge';
  readonly cursor: Scalars['String']['output'];
  readonly node: TreeNode;
};

export type TreeStep = {
  readonly __typename?: 'TreeStep';
  readonly matchedWords: ReadonlyArray<Scalars['String']['output']>;
  readonly node: TreeNode;
  readonly value?: Maybe<Scalars['Int']['output']>;
};

export type TrendPoint = {
  readonly __typename?: 'TrendPoint';
  readonly documentCount: Scalars['Int']['output'];
  readonly start: Scalars['DateTime']['output'];
};

export type Tunable =
  | 'ALPHA'
  | 'CF_THRESHOLD'
  | 'FEATURE_LIMIT'
  | 'MIN_RELEVANCE'
  | 'THETA';

export type Tuning = {
  readonly __typename?: 'Tuning';
  readonly best: Scalars['Float']['output'];
  readonly isCurrent: Scalars['Boolean']['output'];
  readonly method?: Maybe<Method>;
  readonly points: ReadonlyArray<TuningPoint>;
  readonly revision?: Maybe<Scalars['Int']['output']>;
  readonly setting: Tunable;
  readonly wantedRecall?: Maybe<Scalars['Float']['output']>;
};

export type TuningPoint = {
  readonly __typename?: 'TuningPoint';
  readonly accuracy: Scalars['Float']['output'];
  readonly falseAlarmRate?: Maybe<Scalars['Float']['output']>;
  readonly falseAlarms?: Maybe<Scalars['Int']['output']>;
  readonly featureCount: Scalars['Int']['output'];
  readonly recall?: Maybe<Scalars['Float']['output']>;
  readonly value: Scalars['Float']['output'];
};

export type Usage = {
  readonly __typename?: 'Usage';
  readonly categories: ReadonlyArray<CategoryCount>;
  readonly contexts: ReadonlyArray<Context>;
  readonly documentCount: Scalars['Int']['output'];
  readonly occurrences: Scalars['Int']['output'];
  readonly term?: Maybe<Term>;
  readonly trend: ReadonlyArray<TrendPoint>;
  readonly unlabelledCount: Scalars['Int']['output'];
};


export type UsageContextsArgs = {
  category?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};


export type UsageTrendArgs = {
  interval: Interval;
};

export type ValueCount = {
  readonly __typename?: 'ValueCount';
  readonly categories: ReadonlyArray<CategoryCount>;
  readonly documentCount: Scalars['Int']['output'];
  readonly value: Scalars['String']['output'];
};

export type ValueRange = {
  readonly __typename?: 'ValueRange';
  readonly max: Scalars['Int']['output'];
  readonly min: Scalars['Int']['output'];
};

export type Version = Node & {
  readonly __typename?: 'Version';
  readonly documentCount: Scalars['Int']['output'];
  readonly id: Scalars['ID']['output'];
  readonly name: Scalars['String']['output'];
  readonly note?: Maybe<Scalars['String']['output']>;
  readonly promoted: Scalars['Boolean']['output'];
  readonly revision: Scalars['Int']['output'];
  readonly savedAt: Scalars['DateTime']['output'];
  readonly settings: Settings;
};

export type Watch = Node & {
  readonly __typename?: 'Watch';
  readonly categories?: Maybe<ReadonlyArray<Category>>;
  readonly deliveries: ReadonlyArray<Delivery>;
  readonly id: Scalars['ID']['output'];
  readonly minConfidence?: Maybe<Scalars['Float']['output']>;
  readonly name: Scalars['String']['output'];
  readonly needsSecret: Scalars['Boolean']['output'];
  readonly newStoriesOnly: Scalars['Boolean']['output'];
  readonly paused: Scalars['Boolean']['output'];
  readonly waiting: Scalars['Int']['output'];
  readonly webhookHost?: Maybe<Scalars['String']['output']>;
  readonly webhookUrl?: Maybe<Scalars['String']['output']>;
};


export type WatchDeliveriesArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first: Scalars['Int']['input'];
};

export type WatchInput = {
  readonly categories?: InputMaybe<ReadonlyArray<Scalars['String']['input']>>;
  readonly minConfidence?: InputMaybe<Scalars['Float']['input']>;
  readonly name: Scalars['String']['input'];
  readonly newStoriesOnly: Scalars['Boolean']['input'];
  readonly secret?: InputMaybe<Scalars['String']['input']>;
  readonly webhookUrl?: InputMaybe<Scalars['String']['input']>;
};

export type WordString = {
  readonly __typename?: 'WordString';
  readonly category: Category;
  readonly id: Scalars['ID']['output'];
  readonly words: ReadonlyArray<Scalars['String']['output']>;
};

export type WordStringConnection = {
  readonly __typename?: 'WordStringConnection';
  readonly edges: ReadonlyArray<WordStringEdge>;
  readonly nodes: ReadonlyArray<WordString>;
  readonly pageInfo: PageInfo;
  readonly totalCount: Scalars['Int']['output'];
};

export type WordStringEdge = {
  readonly __typename?: 'WordStringEdge';
  readonly cursor: Scalars['String']['output'];
  readonly node: WordString;
};



export type ResolverTypeWrapper<T> = Promise<T> | T;


export type ResolverWithResolve<TResult, TParent, TContext, TArgs> = {
  resolve: ResolverFn<TResult, TParent, TContext, TArgs>;
};
export type Resolver<TResult, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = ResolverFn<TResult, TParent, TContext, TArgs> | ResolverWithResolve<TResult, TParent, TContext, TArgs>;

export type ResolverFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => Promise<TResult> | TResult;

export type SubscriptionSubscribeFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => AsyncIterable<TResult> | Promise<AsyncIterable<TResult>>;

export type SubscriptionResolveFn<TResult, TParent, TContext, TArgs> = (
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;

export interface SubscriptionSubscriberObject<TResult, TKey extends string, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<{ [key in TKey]: TResult }, TParent, TContext, TArgs>;
  resolve?: SubscriptionResolveFn<TResult, { [key in TKey]: TResult }, TContext, TArgs>;
}

export interface SubscriptionResolverObject<TResult, TParent, TContext, TArgs> {
  subscribe: SubscriptionSubscribeFn<any, TParent, TContext, TArgs>;
  resolve: SubscriptionResolveFn<TResult, any, TContext, TArgs>;
}

export type SubscriptionObject<TResult, TKey extends string, TParent, TContext, TArgs> =
  | SubscriptionSubscriberObject<TResult, TKey, TParent, TContext, TArgs>
  | SubscriptionResolverObject<TResult, TParent, TContext, TArgs>;

export type SubscriptionResolver<TResult, TKey extends string, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> =
  | ((...args: any[]) => SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>)
  | SubscriptionObject<TResult, TKey, TParent, TContext, TArgs>;

export type TypeResolveFn<TTypes, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (
  parent: TParent,
  context: TContext,
  info: GraphQLResolveInfo
) => Maybe<TTypes> | Promise<Maybe<TTypes>>;

export type IsTypeOfResolverFn<T = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>> = (obj: T, context: TContext, info: GraphQLResolveInfo) => boolean | Promise<boolean>;

export type NextResolverFn<T> = () => Promise<T>;

export type DirectiveResolverFn<TResult = Record<PropertyKey, never>, TParent = Record<PropertyKey, never>, TContext = Record<PropertyKey, never>, TArgs = Record<PropertyKey, never>> = (
  next: NextResolverFn<TResult>,
  parent: TParent,
  args: TArgs,
  context: TContext,
  info: GraphQLResolveInfo
) => TResult | Promise<TResult>;



/** Mapping of union types */
export type ResolversUnionTypes<_RefType extends Record<string, unknown>> = {
  JobResult:
    | ( ComparisonParent )
    | ( CrawlReport )
    | ( EvaluationParent )
    | ( TuningParent )
  ;
};


/** Mapping between all available schema types and the resolvers types */
export type ResolversTypes = {
  Boolean: ResolverTypeWrapper<Scalars['Boolean']['output']>;
  Category: ResolverTypeWrapper<CategoryParent>;
  CategoryCount: ResolverTypeWrapper<CategoryCountParent>;
  CategoryInput: CategoryInput;
  CategoryScore: ResolverTypeWrapper<CategoryScore>;
  Change: ResolverTypeWrapper<Change>;
  ChangeKind: ChangeKind;
  Classification: ResolverTypeWrapper<ClassificationParent>;
  Classifier: ResolverTypeWrapper<ClassifierParent>;
  ComparedVersion: ResolverTypeWrapper<Omit<ComparedVersion, 'score'> & { score: ResolversTypes['MethodScore'] }>;
  Comparison: ResolverTypeWrapper<ComparisonParent>;
  Confusion: ResolverTypeWrapper<Confusion>;
  Context: ResolverTypeWrapper<ContextParent>;
  CorpusStatistics: ResolverTypeWrapper<CorpusStatisticsParent>;
  Crawl: ResolverTypeWrapper<Crawl>;
  CrawlFailure: ResolverTypeWrapper<CrawlFailure>;
  CrawlInput: CrawlInput;
  CrawlReport: ResolverTypeWrapper<CrawlReport>;
  DateTime: ResolverTypeWrapper<Scalars['DateTime']['output']>;
  Delivery: ResolverTypeWrapper<DeliveryParent>;
  Dictionary: ResolverTypeWrapper<Dictionary>;
  DictionaryInput: DictionaryInput;
  Difference: ResolverTypeWrapper<DifferenceParent>;
  Document: ResolverTypeWrapper<DocumentParent>;
  DocumentConnection: ResolverTypeWrapper<DocumentConnectionParent>;
  DocumentEdge: ResolverTypeWrapper<DocumentEdgeParent>;
  DocumentFilter: DocumentFilter;
  DocumentInput: DocumentInput;
  DocumentOrder: DocumentOrder;
  DriftPoint: ResolverTypeWrapper<Omit<DriftPoint, 'categories'> & { categories: ReadonlyArray<ResolversTypes['CategoryCount']> }>;
  Effect: Effect;
  Emerging: ResolverTypeWrapper<EmergingParent>;
  Evaluation: ResolverTypeWrapper<EvaluationParent>;
  Evidence: ResolverTypeWrapper<EvidenceParent>;
  Float: ResolverTypeWrapper<Scalars['Float']['output']>;
  GivenAnswer: ResolverTypeWrapper<GivenAnswer>;
  HistoryEntry: ResolverTypeWrapper<HistoryEntry>;
  ID: ResolverTypeWrapper<Scalars['ID']['output']>;
  Int: ResolverTypeWrapper<Scalars['Int']['output']>;
  Interval: Interval;
  JSON: ResolverTypeWrapper<Scalars['JSON']['output']>;
  Job: ResolverTypeWrapper<JobParent>;
  JobKind: JobKind;
  JobResult: ResolverTypeWrapper<ResolversUnionTypes<ResolversTypes>['JobResult']>;
  JobState: JobState;
  Keyword: ResolverTypeWrapper<KeywordParent>;
  KeywordConnection: ResolverTypeWrapper<KeywordConnectionParent>;
  KeywordEdge: ResolverTypeWrapper<KeywordEdgeParent>;
  Limits: ResolverTypeWrapper<Limits>;
  Method: Method;
  MethodScore: ResolverTypeWrapper<MethodScoreParent>;
  Mistake: ResolverTypeWrapper<MistakeParent>;
  Mutation: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Neighbour: ResolverTypeWrapper<Omit<Neighbour, 'document'> & { document: ResolversTypes['Document'] }>;
  Node: ResolverTypeWrapper<NodeParent>;
  Outcome: Outcome;
  PageInfo: ResolverTypeWrapper<PageInfo>;
  Prediction: ResolverTypeWrapper<PredictionParent>;
  Query: ResolverTypeWrapper<Record<PropertyKey, never>>;
  Ranking: Ranking;
  RelevanceScore: ResolverTypeWrapper<RelevanceScore>;
  Role: Role;
  SafeInt: ResolverTypeWrapper<Scalars['SafeInt']['output']>;
  Schedule: ResolverTypeWrapper<ScheduleParent>;
  Score: ResolverTypeWrapper<ScoreParent>;
  SearchSeedInput: SearchSeedInput;
  SeenLabels: SeenLabels;
  ServedConfusion: ResolverTypeWrapper<ServedConfusion>;
  ServedScore: ResolverTypeWrapper<ServedScoreParent>;
  Settings: ResolverTypeWrapper<Settings>;
  SettingsInput: SettingsInput;
  Span: ResolverTypeWrapper<Span>;
  Story: ResolverTypeWrapper<StoryParent>;
  StoryConnection: ResolverTypeWrapper<StoryConnectionParent>;
  StoryEdge: ResolverTypeWrapper<StoryEdgeParent>;
  StoryOrder: StoryOrder;
  String: ResolverTypeWrapper<Scalars['String']['output']>;
  Subscription: ResolverTypeWrapper<Record<PropertyKey, never>>;
  SuggestedWord: ResolverTypeWrapper<SuggestedWordParent>;
  Term: ResolverTypeWrapper<TermParent>;
  TermConnection: ResolverTypeWrapper<TermConnectionParent>;
  TermEdge: ResolverTypeWrapper<TermEdgeParent>;
  TermStatistic: ResolverTypeWrapper<TermStatisticParent>;
  TextField: TextField;
  TextInput: TextInput;
  ThresholdScore: ResolverTypeWrapper<ThresholdScore>;
  Tree: ResolverTypeWrapper<TreeParent>;
  TreeFormat: TreeFormat;
  TreeNode: ResolverTypeWrapper<TreeNodeParent>;
  TreeNodeConnection: ResolverTypeWrapper<TreeNodeConnectionParent>;
  TreeNodeEdge: ResolverTypeWrapper<TreeNodeEdgeParent>;
  TreeStep: ResolverTypeWrapper<TreeStepParent>;
  TrendPoint: ResolverTypeWrapper<TrendPoint>;
  Tunable: Tunable;
  Tuning: ResolverTypeWrapper<TuningParent>;
  TuningPoint: ResolverTypeWrapper<TuningPoint>;
  Usage: ResolverTypeWrapper<UsageParent>;
  ValueCount: ResolverTypeWrapper<Omit<ValueCount, 'categories'> & { categories: ReadonlyArray<ResolversTypes['CategoryCount']> }>;
  ValueRange: ResolverTypeWrapper<ValueRange>;
  Version: ResolverTypeWrapper<VersionParent>;
  Watch: ResolverTypeWrapper<WatchParent>;
  WatchInput: WatchInput;
  WordString: ResolverTypeWrapper<WordStringParent>;
  WordStringConnection: ResolverTypeWrapper<WordStringConnectionParent>;
  WordStringEdge: ResolverTypeWrapper<WordStringEdgeParent>;
};

/** Mapping between all available schema types and the resolvers parents */
export type ResolversParentTypes = {
  Boolean: Scalars['Boolean']['output'];
  Category: CategoryParent;
  CategoryCount: CategoryCountParent;
  CategoryInput: CategoryInput;
  CategoryScore: CategoryScore;
  Change: Change;
  Classification: ClassificationParent;
  Classifier: ClassifierParent;
  ComparedVersion: Omit<ComparedVersion, 'score'> & { score: ResolversParentTypes['MethodScore'] };
  Comparison: ComparisonParent;
  Confusion: Confusion;
  Context: ContextParent;
  CorpusStatistics: CorpusStatisticsParent;
  Crawl: Crawl;
  CrawlFailure: CrawlFailure;
  CrawlInput: CrawlInput;
  CrawlReport: CrawlReport;
  DateTime: Scalars['DateTime']['output'];
  Delivery: DeliveryParent;
  Dictionary: Dictionary;
  DictionaryInput: DictionaryInput;
  Difference: DifferenceParent;
  Document: DocumentParent;
  DocumentConnection: DocumentConnectionParent;
  DocumentEdge: DocumentEdgeParent;
  DocumentFilter: DocumentFilter;
  DocumentInput: DocumentInput;
  DriftPoint: Omit<DriftPoint, 'categories'> & { categories: ReadonlyArray<ResolversParentTypes['CategoryCount']> };
  Emerging: EmergingParent;
  Evaluation: EvaluationParent;
  Evidence: EvidenceParent;
  Float: Scalars['Float']['output'];
  GivenAnswer: GivenAnswer;
  HistoryEntry: HistoryEntry;
  ID: Scalars['ID']['output'];
  Int: Scalars['Int']['output'];
  JSON: Scalars['JSON']['output'];
  Job: JobParent;
  JobResult: ResolversUnionTypes<ResolversParentTypes>['JobResult'];
  Keyword: KeywordParent;
  KeywordConnection: KeywordConnectionParent;
  KeywordEdge: KeywordEdgeParent;
  Limits: Limits;
  MethodScore: MethodScoreParent;
  Mistake: MistakeParent;
  Mutation: Record<PropertyKey, never>;
  Neighbour: Omit<Neighbour, 'document'> & { document: ResolversParentTypes['Document'] };
  Node: NodeParent;
  PageInfo: PageInfo;
  Prediction: PredictionParent;
  Query: Record<PropertyKey, never>;
  RelevanceScore: RelevanceScore;
  SafeInt: Scalars['SafeInt']['output'];
  Schedule: ScheduleParent;
  Score: ScoreParent;
  SearchSeedInput: SearchSeedInput;
  SeenLabels: SeenLabels;
  ServedConfusion: ServedConfusion;
  ServedScore: ServedScoreParent;
  Settings: Settings;
  SettingsInput: SettingsInput;
  Span: Span;
  Story: StoryParent;
  StoryConnection: StoryConnectionParent;
  StoryEdge: StoryEdgeParent;
  String: Scalars['String']['output'];
  Subscription: Record<PropertyKey, never>;
  SuggestedWord: SuggestedWordParent;
  Term: TermParent;
  TermConnection: TermConnectionParent;
  TermEdge: TermEdgeParent;
  TermStatistic: TermStatisticParent;
  TextInput: TextInput;
  ThresholdScore: ThresholdScore;
  Tree: TreeParent;
  TreeNode: TreeNodeParent;
  TreeNodeConnection: TreeNodeConnectionParent;
  TreeNodeEdge: TreeNodeEdgeParent;
  TreeStep: TreeStepParent;
  TrendPoint: TrendPoint;
  Tuning: TuningParent;
  TuningPoint: TuningPoint;
  Usage: UsageParent;
  ValueCount: Omit<ValueCount, 'categories'> & { categories: ReadonlyArray<ResolversParentTypes['CategoryCount']> };
  ValueRange: ValueRange;
  Version: VersionParent;
  Watch: WatchParent;
  WatchInput: WatchInput;
  WordString: WordStringParent;
  WordStringConnection: WordStringConnectionParent;
  WordStringEdge: WordStringEdgeParent;
};

export type CategoryResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Category'] = ResolversParentTypes['Category']> = {
  children?: Resolver<ReadonlyArray<ResolversTypes['Category']>, ParentType, ContextType>;
  description?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType, Partial<CategoryDocumentCountArgs>>;
  features?: Resolver<ResolversTypes['KeywordConnection'], ParentType, ContextType, RequireFields<CategoryFeaturesArgs, 'first' | 'method'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  keywords?: Resolver<ReadonlyArray<ResolversTypes['Keyword']>, ParentType, ContextType, RequireFields<CategoryKeywordsArgs, 'by' | 'first'>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  parent?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  seedWords?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  statistics?: Resolver<ResolversTypes['CorpusStatistics'], ParentType, ContextType>;
  trend?: Resolver<ReadonlyArray<ResolversTypes['TrendPoint']>, ParentType, ContextType, RequireFields<CategoryTrendArgs, 'interval'>>;
  wordStrings?: Resolver<ResolversTypes['WordStringConnection'], ParentType, ContextType, RequireFields<CategoryWordStringsArgs, 'first'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type CategoryCountResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['CategoryCount'] = ResolversParentTypes['CategoryCount']> = {
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type CategoryScoreResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['CategoryScore'] = ResolversParentTypes['CategoryScore']> = {
  category?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  f1?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  precision?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  recall?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  support?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ChangeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Change'] = ResolversParentTypes['Change']> = {
  added?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  erased?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  kept?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  keys?: Resolver<ReadonlyArray<ResolversTypes['ID']>, ParentType, ContextType>;
  newCategories?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  relabelled?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  removed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unchanged?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unrestorable?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  updated?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  withdrawn?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ClassificationResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Classification'] = ResolversParentTypes['Classification']> = {
  alreadyStored?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  beganStory?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  categories?: Resolver<ReadonlyArray<ResolversTypes['Category']>, ParentType, ContextType>;
  category?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  evidence?: Resolver<ReadonlyArray<ResolversTypes['Evidence']>, ParentType, ContextType, RequireFields<ClassificationEvidenceArgs, 'first'>>;
  examples?: Resolver<ReadonlyArray<ResolversTypes['Neighbour']>, ParentType, ContextType, RequireFields<ClassificationExamplesArgs, 'first'>>;
  key?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  path?: Resolver<Maybe<ReadonlyArray<ResolversTypes['TreeStep']>>, ParentType, ContextType>;
  relevance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  scores?: Resolver<ReadonlyArray<ResolversTypes['Score']>, ParentType, ContextType, RequireFields<ClassificationScoresArgs, 'first'>>;
  story?: Resolver<Maybe<ResolversTypes['Story']>, ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ClassifierResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Classifier'] = ResolversParentTypes['Classifier']> = {
  categories?: Resolver<ReadonlyArray<ResolversTypes['Category']>, ParentType, ContextType>;
  category?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType, RequireFields<ClassifierCategoryArgs, 'name'>>;
  countsBy?: Resolver<ReadonlyArray<ResolversTypes['ValueCount']>, ParentType, ContextType, RequireFields<ClassifierCountsByArgs, 'first' | 'metadataField'>>;
  dictionary?: Resolver<ResolversTypes['Dictionary'], ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType, RequireFields<ClassifierDocumentArgs, 'key'>>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  documents?: Resolver<ResolversTypes['DocumentConnection'], ParentType, ContextType, RequireFields<ClassifierDocumentsArgs, 'first'>>;
  documentsByKey?: Resolver<ReadonlyArray<Maybe<ResolversTypes['Document']>>, ParentType, ContextType, RequireFields<ClassifierDocumentsByKeyArgs, 'keys'>>;
  drift?: Resolver<ReadonlyArray<ResolversTypes['DriftPoint']>, ParentType, ContextType, RequireFields<ClassifierDriftArgs, 'interval'>>;
  emerging?: Resolver<ResolversTypes['Emerging'], ParentType, ContextType, RequireFields<ClassifierEmergingArgs, 'filter' | 'first'>>;
  history?: Resolver<ReadonlyArray<ResolversTypes['HistoryEntry']>, ParentType, ContextType, RequireFields<ClassifierHistoryArgs, 'first'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  jobs?: Resolver<ReadonlyArray<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<ClassifierJobsArgs, 'first'>>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  promotedVersion?: Resolver<Maybe<ResolversTypes['Version']>, ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  schedules?: Resolver<ReadonlyArray<ResolversTypes['Schedule']>, ParentType, ContextType>;
  segment?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType, RequireFields<ClassifierSegmentArgs, 'text'>>;
  settings?: Resolver<ResolversTypes['Settings'], ParentType, ContextType>;
  settledRevision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stories?: Resolver<ResolversTypes['StoryConnection'], ParentType, ContextType, RequireFields<ClassifierStoriesArgs, 'first' | 'minSize' | 'orderBy'>>;
  suggestedWords?: Resolver<ReadonlyArray<ResolversTypes['SuggestedWord']>, ParentType, ContextType, RequireFields<ClassifierSuggestedWordsArgs, 'first'>>;
  term?: Resolver<Maybe<ResolversTypes['Term']>, ParentType, ContextType, RequireFields<ClassifierTermArgs, 'text'>>;
  termCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  terms?: Resolver<ResolversTypes['TermConnection'], ParentType, ContextType, RequireFields<ClassifierTermsArgs, 'first'>>;
  tree?: Resolver<Maybe<ResolversTypes['Tree']>, ParentType, ContextType>;
  usage?: Resolver<Maybe<ResolversTypes['Usage']>, ParentType, ContextType, RequireFields<ClassifierUsageArgs, 'text'>>;
  versions?: Resolver<ReadonlyArray<ResolversTypes['Version']>, ParentType, ContextType>;
  watches?: Resolver<ReadonlyArray<ResolversTypes['Watch']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ComparedVersionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['ComparedVersion'] = ResolversParentTypes['ComparedVersion']> = {
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['MethodScore'], ParentType, ContextType>;
  version?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ComparisonResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Comparison'] = ResolversParentTypes['Comparison']> = {
  broken?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  differences?: Resolver<ReadonlyArray<ResolversTypes['Difference']>, ParentType, ContextType, RequireFields<ComparisonDifferencesArgs, 'first'>>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  fixed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  from?: Resolver<ResolversTypes['ComparedVersion'], ParentType, ContextType>;
  learnedCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  reprintCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  stillWrong?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['ComparedVersion'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ConfusionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Confusion'] = ResolversParentTypes['Confusion']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  expected?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  predicted?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ContextResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Context'] = ResolversParentTypes['Context']> = {
  after?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  before?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  match?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CorpusStatisticsResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['CorpusStatistics'] = ResolversParentTypes['CorpusStatistics']> = {
  characters?: Resolver<ResolversTypes['SafeInt'], ParentType, ContextType>;
  distinctTerms?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  meanRepetition?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  tokens?: Resolver<ResolversTypes['SafeInt'], ParentType, ContextType>;
};

export type CrawlResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Crawl'] = ResolversParentTypes['Crawl']> = {
  labels?: Resolver<Maybe<ReadonlyArray<ResolversTypes['String']>>, ParentType, ContextType>;
  searchTemplate?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  urls?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type CrawlFailureResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['CrawlFailure'] = ResolversParentTypes['CrawlFailure']> = {
  reason?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  url?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type CrawlReportResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['CrawlReport'] = ResolversParentTypes['CrawlReport']> = {
  duplicates?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  failures?: Resolver<ReadonlyArray<ResolversTypes['CrawlFailure']>, ParentType, ContextType>;
  fetched?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  forgotten?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  queries?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  stored?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  unchanged?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export interface DateTimeScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['DateTime'], any> {
  name: 'DateTime';
}

export type DeliveryResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Delivery'] = ResolversParentTypes['Delivery']> = {
  attempts?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  category?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  confidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  deliveredAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
};

export type DictionaryResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Dictionary'] = ResolversParentTypes['Dictionary']> = {
  stopWords?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  words?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type DifferenceResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Difference'] = ResolversParentTypes['Difference']> = {
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  effect?: Resolver<ResolversTypes['Effect'], ParentType, ContextType>;
  expected?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  from?: Resolver<ResolversTypes['GivenAnswer'], ParentType, ContextType>;
  to?: Resolver<ResolversTypes['GivenAnswer'], ParentType, ContextType>;
};

export type DocumentResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Document'] = ResolversParentTypes['Document']> = {
  classification?: Resolver<ResolversTypes['Classification'], ParentType, ContextType, Partial<DocumentClassificationArgs>>;
  excerpt?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<DocumentExcerptArgs, 'length'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  key?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  labels?: Resolver<ReadonlyArray<ResolversTypes['Category']>, ParentType, ContextType>;
  metadata?: Resolver<Maybe<ResolversTypes['JSON']>, ParentType, ContextType>;
  prediction?: Resolver<Maybe<ResolversTypes['Prediction']>, ParentType, ContextType>;
  publishedAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  role?: Resolver<ResolversTypes['Role'], ParentType, ContextType>;
  similar?: Resolver<ReadonlyArray<ResolversTypes['Neighbour']>, ParentType, ContextType, RequireFields<DocumentSimilarArgs, 'first'>>;
  source?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  storedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  story?: Resolver<ResolversTypes['Story'], ParentType, ContextType>;
  suggestion?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  title?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  url?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type DocumentConnectionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['DocumentConnection'] = ResolversParentTypes['DocumentConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['DocumentEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Document']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type DocumentEdgeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['DocumentEdge'] = ResolversParentTypes['DocumentEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
};

export type DriftPointResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['DriftPoint'] = ResolversParentTypes['DriftPoint']> = {
  agreement?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  categories?: Resolver<ReadonlyArray<ResolversTypes['CategoryCount']>, ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  rejected?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  reviewed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type EmergingResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Emerging'] = ResolversParentTypes['Emerging']> = {
  stories?: Resolver<ReadonlyArray<ResolversTypes['Story']>, ParentType, ContextType>;
  terms?: Resolver<ReadonlyArray<ResolversTypes['Keyword']>, ParentType, ContextType>;
};

export type EvaluationResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Evaluation'] = ResolversParentTypes['Evaluation']> = {
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  folds?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  methods?: Resolver<ReadonlyArray<ResolversTypes['MethodScore']>, ParentType, ContextType>;
  reprintCount?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  version?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type EvidenceResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Evidence'] = ResolversParentTypes['Evidence']> = {
  spans?: Resolver<ReadonlyArray<ResolversTypes['Span']>, ParentType, ContextType>;
  weight?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  word?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type GivenAnswerResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['GivenAnswer'] = ResolversParentTypes['GivenAnswer']> = {
  categories?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
};

export type HistoryEntryResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['HistoryEntry'] = ResolversParentTypes['HistoryEntry']> = {
  added?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  at?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['ChangeKind'], ParentType, ContextType>;
  relabelled?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  removed?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  source?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  sources?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  undoable?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  undoneBy?: Resolver<Maybe<ResolversTypes['ID']>, ParentType, ContextType>;
  updated?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export interface JsonScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['JSON'], any> {
  name: 'JSON';
}

export type JobResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Job'] = ResolversParentTypes['Job']> = {
  crawl?: Resolver<Maybe<ResolversTypes['Crawl']>, ParentType, ContextType>;
  createdAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  error?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  kind?: Resolver<ResolversTypes['JobKind'], ParentType, ContextType>;
  progress?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  result?: Resolver<Maybe<ResolversTypes['JobResult']>, ParentType, ContextType>;
  state?: Resolver<ResolversTypes['JobState'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type JobResultResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['JobResult'] = ResolversParentTypes['JobResult']> = {
  __resolveType: TypeResolveFn<'Comparison' | 'CrawlReport' | 'Evaluation' | 'Tuning', ParentType, ContextType>;
};

export type KeywordResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Keyword'] = ResolversParentTypes['Keyword']> = {
  documentFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  otherDocumentFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  phrase?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  score?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  significant?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  term?: Resolver<ResolversTypes['Term'], ParentType, ContextType>;
  termFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type KeywordConnectionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['KeywordConnection'] = ResolversParentTypes['KeywordConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['KeywordEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Keyword']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type KeywordEdgeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['KeywordEdge'] = ResolversParentTypes['KeywordEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Keyword'], ParentType, ContextType>;
};

export type LimitsResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Limits'] = ResolversParentTypes['Limits']> = {
  documentCharacters?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  encodedDocuments?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pageItems?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  requestBytes?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  requestDocuments?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type MethodScoreResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['MethodScore'] = ResolversParentTypes['MethodScore']> = {
  acceptedAccuracy?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  accuracy?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  calibrationError?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  categories?: Resolver<ReadonlyArray<ResolversTypes['CategoryScore']>, ParentType, ContextType>;
  confusion?: Resolver<ReadonlyArray<ResolversTypes['Confusion']>, ParentType, ContextType>;
  coverage?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  macroF1?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  method?: Resolver<ResolversTypes['Method'], ParentType, ContextType>;
  microF1?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  mistakes?: Resolver<ReadonlyArray<ResolversTypes['Mistake']>, ParentType, ContextType, RequireFields<MethodScoreMistakesArgs, 'first'>>;
  served?: Resolver<Maybe<ResolversTypes['ServedScore']>, ParentType, ContextType>;
  thresholds?: Resolver<ReadonlyArray<ResolversTypes['ThresholdScore']>, ParentType, ContextType>;
};

export type MistakeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Mistake'] = ResolversParentTypes['Mistake']> = {
  document?: Resolver<Maybe<ResolversTypes['Document']>, ParentType, ContextType>;
  expected?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  predicted?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type MutationResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Mutation'] = ResolversParentTypes['Mutation']> = {
  cancelJob?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationCancelJobArgs, 'id'>>;
  classify?: Resolver<ReadonlyArray<ResolversTypes['Classification']>, ParentType, ContextType, RequireFields<MutationClassifyArgs, 'classifier' | 'documents' | 'store'>>;
  compareVersions?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationCompareVersionsArgs, 'classifier' | 'from'>>;
  configureClassifier?: Resolver<ResolversTypes['Classifier'], ParentType, ContextType, RequireFields<MutationConfigureClassifierArgs, 'name' | 'settings'>>;
  confirmLabels?: Resolver<ResolversTypes['Int'], ParentType, ContextType, RequireFields<MutationConfirmLabelsArgs, 'classifier' | 'confirmed' | 'keys'>>;
  crawl?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationCrawlArgs, 'classifier' | 'input'>>;
  createCategory?: Resolver<ResolversTypes['Category'], ParentType, ContextType, RequireFields<MutationCreateCategoryArgs, 'classifier' | 'name'>>;
  createClassifier?: Resolver<ResolversTypes['Classifier'], ParentType, ContextType, RequireFields<MutationCreateClassifierArgs, 'name'>>;
  createWatch?: Resolver<ResolversTypes['Watch'], ParentType, ContextType, RequireFields<MutationCreateWatchArgs, 'classifier' | 'input'>>;
  defineCategories?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationDefineCategoriesArgs, 'categories' | 'classifier' | 'dryRun'>>;
  deleteCategory?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationDeleteCategoryArgs, 'classifier' | 'name'>>;
  deleteClassifier?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationDeleteClassifierArgs, 'name'>>;
  deleteSchedule?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationDeleteScheduleArgs, 'id'>>;
  deleteVersion?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationDeleteVersionArgs, 'classifier' | 'name'>>;
  deleteWatch?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType, RequireFields<MutationDeleteWatchArgs, 'id'>>;
  evaluate?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationEvaluateArgs, 'classifier'>>;
  forget?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationForgetArgs, 'classifier' | 'dryRun'>>;
  label?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationLabelArgs, 'classifier' | 'keys' | 'labels'>>;
  labelStory?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationLabelStoryArgs, 'classifier' | 'labels' | 'relabel' | 'story'>>;
  learn?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationLearnArgs, 'classifier' | 'documents' | 'dryRun'>>;
  mergeCategories?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationMergeCategoriesArgs, 'classifier' | 'from' | 'into'>>;
  promoteVersion?: Resolver<ResolversTypes['Classifier'], ParentType, ContextType, RequireFields<MutationPromoteVersionArgs, 'classifier'>>;
  revert?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationRevertArgs, 'classifier' | 'version'>>;
  saveVersion?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationSaveVersionArgs, 'classifier' | 'name'>>;
  store?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationStoreArgs, 'classifier' | 'documents' | 'dryRun'>>;
  train?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationTrainArgs, 'classifier'>>;
  tune?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationTuneArgs, 'apply' | 'classifier' | 'setting'>>;
  undo?: Resolver<ResolversTypes['Change'], ParentType, ContextType, RequireFields<MutationUndoArgs, 'change' | 'classifier'>>;
  updateCategory?: Resolver<ResolversTypes['Category'], ParentType, ContextType, RequireFields<MutationUpdateCategoryArgs, 'classifier' | 'name'>>;
  updateDictionary?: Resolver<ResolversTypes['Job'], ParentType, ContextType, RequireFields<MutationUpdateDictionaryArgs, 'change' | 'classifier'>>;
  updateSchedule?: Resolver<ResolversTypes['Schedule'], ParentType, ContextType, RequireFields<MutationUpdateScheduleArgs, 'id'>>;
  updateWatch?: Resolver<ResolversTypes['Watch'], ParentType, ContextType, RequireFields<MutationUpdateWatchArgs, 'id'>>;
};

export type NeighbourResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Neighbour'] = ResolversParentTypes['Neighbour']> = {
  document?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  similarity?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type NodeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Node'] = ResolversParentTypes['Node']> = {
  __resolveType: TypeResolveFn<'Category' | 'Classifier' | 'Document' | 'Job' | 'Schedule' | 'Story' | 'Term' | 'Tree' | 'TreeNode' | 'Version' | 'Watch', ParentType, ContextType>;
};

export type PageInfoResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['PageInfo'] = ResolversParentTypes['PageInfo']> = {
  endCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  hasNextPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  hasPreviousPage?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  startCursor?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type PredictionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Prediction'] = ResolversParentTypes['Prediction']> = {
  category?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  outcome?: Resolver<ResolversTypes['Outcome'], ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type QueryResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Query'] = ResolversParentTypes['Query']> = {
  classifier?: Resolver<Maybe<ResolversTypes['Classifier']>, ParentType, ContextType, RequireFields<QueryClassifierArgs, 'name'>>;
  classifiers?: Resolver<ReadonlyArray<ResolversTypes['Classifier']>, ParentType, ContextType>;
  classify?: Resolver<ReadonlyArray<ResolversTypes['Classification']>, ParentType, ContextType, RequireFields<QueryClassifyArgs, 'classifier' | 'documents'>>;
  job?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType, RequireFields<QueryJobArgs, 'id'>>;
  limits?: Resolver<ResolversTypes['Limits'], ParentType, ContextType>;
  node?: Resolver<Maybe<ResolversTypes['Node']>, ParentType, ContextType, RequireFields<QueryNodeArgs, 'id'>>;
  timeZone?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type RelevanceScoreResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['RelevanceScore'] = ResolversParentTypes['RelevanceScore']> = {
  falseAlarmRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  falseAlarms?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minRelevance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  misses?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recall?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export interface SafeIntScalarConfig extends GraphQLScalarTypeConfig<ResolversTypes['SafeInt'], any> {
  name: 'SafeInt';
}

export type ScheduleResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Schedule'] = ResolversParentTypes['Schedule']> = {
  crawl?: Resolver<ResolversTypes['Crawl'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  lastJob?: Resolver<Maybe<ResolversTypes['Job']>, ParentType, ContextType>;
  nextAt?: Resolver<Maybe<ResolversTypes['DateTime']>, ParentType, ContextType>;
  paused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  repeat?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type ScoreResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Score'] = ResolversParentTypes['Score']> = {
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  probability?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type ServedConfusionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['ServedConfusion'] = ResolversParentTypes['ServedConfusion']> = {
  count?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  expected?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  predicted?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
};

export type ServedScoreResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['ServedScore'] = ResolversParentTypes['ServedScore']> = {
  accuracy?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  categories?: Resolver<ReadonlyArray<ResolversTypes['CategoryScore']>, ParentType, ContextType>;
  cell?: Resolver<ReadonlyArray<ResolversTypes['Mistake']>, ParentType, ContextType, RequireFields<ServedScoreCellArgs, 'first'>>;
  confusion?: Resolver<ReadonlyArray<ResolversTypes['ServedConfusion']>, ParentType, ContextType>;
  falseAlarms?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minConfidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  minRelevance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  misses?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  offTopicCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  onTopicCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  precision?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  recall?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  relevanceThresholds?: Resolver<ReadonlyArray<ResolversTypes['RelevanceScore']>, ParentType, ContextType>;
};

export type SettingsResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Settings'] = ResolversParentTypes['Settings']> = {
  alpha?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  asPublished?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  cfThreshold?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  encoder?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  featureLimit?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  historyDays?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  method?: Resolver<ResolversTypes['Method'], ParentType, ContextType>;
  minConfidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  minCooccurrence?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minLeafDocuments?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  minRelevance?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  minTermDocuments?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  multiLabel?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  theta?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type SpanResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Span'] = ResolversParentTypes['Span']> = {
  end?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  field?: Resolver<ResolversTypes['TextField'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type StoryResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Story'] = ResolversParentTypes['Story']> = {
  category?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  documents?: Resolver<ResolversTypes['DocumentConnection'], ParentType, ContextType, RequireFields<StoryDocumentsArgs, 'first'>>;
  firstAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  keywords?: Resolver<ReadonlyArray<ResolversTypes['Keyword']>, ParentType, ContextType, RequireFields<StoryKeywordsArgs, 'first'>>;
  lastAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  representative?: Resolver<ResolversTypes['Document'], ParentType, ContextType>;
  size?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type StoryConnectionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['StoryConnection'] = ResolversParentTypes['StoryConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['StoryEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Story']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type StoryEdgeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['StoryEdge'] = ResolversParentTypes['StoryEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Story'], ParentType, ContextType>;
};

export type SubscriptionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Subscription'] = ResolversParentTypes['Subscription']> = {
  classifierChanged?: SubscriptionResolver<ResolversTypes['Classifier'], "classifierChanged", ParentType, ContextType, RequireFields<SubscriptionClassifierChangedArgs, 'name'>>;
  jobUpdated?: SubscriptionResolver<ResolversTypes['Job'], "jobUpdated", ParentType, ContextType, RequireFields<SubscriptionJobUpdatedArgs, 'id'>>;
  watched?: SubscriptionResolver<ResolversTypes['Delivery'], "watched", ParentType, ContextType, RequireFields<SubscriptionWatchedArgs, 'id'>>;
};

export type SuggestedWordResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['SuggestedWord'] = ResolversParentTypes['SuggestedWord']> = {
  cohesion?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  contexts?: Resolver<ReadonlyArray<ResolversTypes['Context']>, ParentType, ContextType, RequireFields<SuggestedWordContextsArgs, 'first'>>;
  documentFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  occurrences?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  pieces?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  variety?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type TermResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Term'] = ResolversParentTypes['Term']> = {
  contexts?: Resolver<ReadonlyArray<ResolversTypes['Context']>, ParentType, ContextType, RequireFields<TermContextsArgs, 'first'>>;
  documentFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  related?: Resolver<ReadonlyArray<ResolversTypes['Keyword']>, ParentType, ContextType, RequireFields<TermRelatedArgs, 'first'>>;
  statistics?: Resolver<ReadonlyArray<ResolversTypes['TermStatistic']>, ParentType, ContextType>;
  text?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  trend?: Resolver<ReadonlyArray<ResolversTypes['TrendPoint']>, ParentType, ContextType, RequireFields<TermTrendArgs, 'interval'>>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TermConnectionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TermConnection'] = ResolversParentTypes['TermConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['TermEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['Term']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TermEdgeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TermEdge'] = ResolversParentTypes['TermEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['Term'], ParentType, ContextType>;
};

export type TermStatisticResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TermStatistic'] = ResolversParentTypes['TermStatistic']> = {
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  documentFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  termFrequency?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ThresholdScoreResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['ThresholdScore'] = ResolversParentTypes['ThresholdScore']> = {
  coverage?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  labelPrecision?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  labelRecall?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  minConfidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  precision?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
};

export type TreeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Tree'] = ResolversParentTypes['Tree']> = {
  depth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  export?: Resolver<ResolversTypes['String'], ParentType, ContextType, RequireFields<TreeExportArgs, 'format'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  node?: Resolver<Maybe<ResolversTypes['TreeNode']>, ParentType, ContextType, RequireFields<TreeNodeArgs, 'id'>>;
  nodeCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  nodes?: Resolver<ResolversTypes['TreeNodeConnection'], ParentType, ContextType, RequireFields<TreeNodesArgs, 'first'>>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  root?: Resolver<ResolversTypes['TreeNode'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TreeNodeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TreeNode'] = ResolversParentTypes['TreeNode']> = {
  branch?: Resolver<Maybe<ResolversTypes['ValueRange']>, ParentType, ContextType>;
  category?: Resolver<Maybe<ResolversTypes['Category']>, ParentType, ContextType>;
  children?: Resolver<ReadonlyArray<ResolversTypes['TreeNode']>, ParentType, ContextType>;
  confidence?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  depth?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  descendantCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  distribution?: Resolver<ReadonlyArray<ResolversTypes['CategoryCount']>, ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  informationGain?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  parent?: Resolver<Maybe<ResolversTypes['TreeNode']>, ParentType, ContextType>;
  wordString?: Resolver<Maybe<ResolversTypes['WordString']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TreeNodeConnectionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TreeNodeConnection'] = ResolversParentTypes['TreeNodeConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['TreeNodeEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['TreeNode']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type TreeNodeEdgeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TreeNodeEdge'] = ResolversParentTypes['TreeNodeEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['TreeNode'], ParentType, ContextType>;
};

export type TreeStepResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TreeStep'] = ResolversParentTypes['TreeStep']> = {
  matchedWords?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
  node?: Resolver<ResolversTypes['TreeNode'], ParentType, ContextType>;
  value?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
};

export type TrendPointResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TrendPoint'] = ResolversParentTypes['TrendPoint']> = {
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  start?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
};

export type TuningResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Tuning'] = ResolversParentTypes['Tuning']> = {
  best?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  isCurrent?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  method?: Resolver<Maybe<ResolversTypes['Method']>, ParentType, ContextType>;
  points?: Resolver<ReadonlyArray<ResolversTypes['TuningPoint']>, ParentType, ContextType>;
  revision?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  setting?: Resolver<ResolversTypes['Tunable'], ParentType, ContextType>;
  wantedRecall?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type TuningPointResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['TuningPoint'] = ResolversParentTypes['TuningPoint']> = {
  accuracy?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
  falseAlarmRate?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  falseAlarms?: Resolver<Maybe<ResolversTypes['Int']>, ParentType, ContextType>;
  featureCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  recall?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  value?: Resolver<ResolversTypes['Float'], ParentType, ContextType>;
};

export type UsageResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Usage'] = ResolversParentTypes['Usage']> = {
  categories?: Resolver<ReadonlyArray<ResolversTypes['CategoryCount']>, ParentType, ContextType>;
  contexts?: Resolver<ReadonlyArray<ResolversTypes['Context']>, ParentType, ContextType, RequireFields<UsageContextsArgs, 'first'>>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  occurrences?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  term?: Resolver<Maybe<ResolversTypes['Term']>, ParentType, ContextType>;
  trend?: Resolver<ReadonlyArray<ResolversTypes['TrendPoint']>, ParentType, ContextType, RequireFields<UsageTrendArgs, 'interval'>>;
  unlabelledCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type ValueCountResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['ValueCount'] = ResolversParentTypes['ValueCount']> = {
  categories?: Resolver<ReadonlyArray<ResolversTypes['CategoryCount']>, ParentType, ContextType>;
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  value?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
};

export type ValueRangeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['ValueRange'] = ResolversParentTypes['ValueRange']> = {
  max?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  min?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type VersionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Version'] = ResolversParentTypes['Version']> = {
  documentCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  note?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  promoted?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  revision?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  savedAt?: Resolver<ResolversTypes['DateTime'], ParentType, ContextType>;
  settings?: Resolver<ResolversTypes['Settings'], ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type WatchResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['Watch'] = ResolversParentTypes['Watch']> = {
  categories?: Resolver<Maybe<ReadonlyArray<ResolversTypes['Category']>>, ParentType, ContextType>;
  deliveries?: Resolver<ReadonlyArray<ResolversTypes['Delivery']>, ParentType, ContextType, RequireFields<WatchDeliveriesArgs, 'first'>>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  minConfidence?: Resolver<Maybe<ResolversTypes['Float']>, ParentType, ContextType>;
  name?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  needsSecret?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  newStoriesOnly?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  paused?: Resolver<ResolversTypes['Boolean'], ParentType, ContextType>;
  waiting?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
  webhookHost?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  webhookUrl?: Resolver<Maybe<ResolversTypes['String']>, ParentType, ContextType>;
  __isTypeOf?: IsTypeOfResolverFn<ParentType, ContextType>;
};

export type WordStringResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['WordString'] = ResolversParentTypes['WordString']> = {
  category?: Resolver<ResolversTypes['Category'], ParentType, ContextType>;
  id?: Resolver<ResolversTypes['ID'], ParentType, ContextType>;
  words?: Resolver<ReadonlyArray<ResolversTypes['String']>, ParentType, ContextType>;
};

export type WordStringConnectionResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['WordStringConnection'] = ResolversParentTypes['WordStringConnection']> = {
  edges?: Resolver<ReadonlyArray<ResolversTypes['WordStringEdge']>, ParentType, ContextType>;
  nodes?: Resolver<ReadonlyArray<ResolversTypes['WordString']>, ParentType, ContextType>;
  pageInfo?: Resolver<ResolversTypes['PageInfo'], ParentType, ContextType>;
  totalCount?: Resolver<ResolversTypes['Int'], ParentType, ContextType>;
};

export type WordStringEdgeResolvers<ContextType = RequestContext, ParentType extends ResolversParentTypes['WordStringEdge'] = ResolversParentTypes['WordStringEdge']> = {
  cursor?: Resolver<ResolversTypes['String'], ParentType, ContextType>;
  node?: Resolver<ResolversTypes['WordString'], ParentType, ContextType>;
};

export type Resolvers<ContextType = RequestContext> = {
  Category?: CategoryResolvers<ContextType>;
  CategoryCount?: CategoryCountResolvers<ContextType>;
  CategoryScore?: CategoryScoreResolvers<ContextType>;
  Change?: ChangeResolvers<ContextType>;
  Classification?: ClassificationResolvers<ContextType>;
  Classifier?: ClassifierResolvers<ContextType>;
  ComparedVersion?: ComparedVersionResolvers<ContextType>;
  Comparison?: ComparisonResolvers<ContextType>;
  Confusion?: ConfusionResolvers<ContextType>;
  Context?: ContextResolvers<ContextType>;
  CorpusStatistics?: CorpusStatisticsResolvers<ContextType>;
  Crawl?: CrawlResolvers<ContextType>;
  CrawlFailure?: CrawlFailureResolvers<ContextType>;
  CrawlReport?: CrawlReportResolvers<ContextType>;
  DateTime?: GraphQLScalarType;
  Delivery?: DeliveryResolvers<ContextType>;
  Dictionary?: DictionaryResolvers<ContextType>;
  Difference?: DifferenceResolvers<ContextType>;
  Document?: DocumentResolvers<ContextType>;
  DocumentConnection?: DocumentConnectionResolvers<ContextType>;
  DocumentEdge?: DocumentEdgeResolvers<ContextType>;
  DriftPoint?: DriftPointResolvers<ContextType>;
  Emerging?: EmergingResolvers<ContextType>;
  Evaluation?: EvaluationResolvers<ContextType>;
  Evidence?: EvidenceResolvers<ContextType>;
  GivenAnswer?: GivenAnswerResolvers<ContextType>;
  HistoryEntry?: HistoryEntryResolvers<ContextType>;
  JSON?: GraphQLScalarType;
  Job?: JobResolvers<ContextType>;
  JobResult?: JobResultResolvers<ContextType>;
  Keyword?: KeywordResolvers<ContextType>;
  KeywordConnection?: KeywordConnectionResolvers<ContextType>;
  KeywordEdge?: KeywordEdgeResolvers<ContextType>;
  Limits?: LimitsResolvers<ContextType>;
  MethodScore?: MethodScoreResolvers<ContextType>;
  Mistake?: MistakeResolvers<ContextType>;
  Mutation?: MutationResolvers<ContextType>;
  Neighbour?: NeighbourResolvers<ContextType>;
  Node?: NodeResolvers<ContextType>;
  PageInfo?: PageInfoResolvers<ContextType>;
  Prediction?: PredictionResolvers<ContextType>;
  Query?: QueryResolvers<ContextType>;
  RelevanceScore?: RelevanceScoreResolvers<ContextType>;
  SafeInt?: GraphQLScalarType;
  Schedule?: ScheduleResolvers<ContextType>;
  Score?: ScoreResolvers<ContextType>;
  ServedConfusion?: ServedConfusionResolvers<ContextType>;
  ServedScore?: ServedScoreResolvers<ContextType>;
  Settings?: SettingsResolvers<ContextType>;
  Span?: SpanResolvers<ContextType>;
  Story?: StoryResolvers<ContextType>;
  StoryConnection?: StoryConnectionResolvers<ContextType>;
  StoryEdge?: StoryEdgeResolvers<ContextType>;
  Subscription?: SubscriptionResolvers<ContextType>;
  SuggestedWord?: SuggestedWordResolvers<ContextType>;
  Term?: TermResolvers<ContextType>;
  TermConnection?: TermConnectionResolvers<ContextType>;
  TermEdge?: TermEdgeResolvers<ContextType>;
  TermStatistic?: TermStatisticResolvers<ContextType>;
  ThresholdScore?: ThresholdScoreResolvers<ContextType>;
  Tree?: TreeResolvers<ContextType>;
  TreeNode?: TreeNodeResolvers<ContextType>;
  TreeNodeConnection?: TreeNodeConnectionResolvers<ContextType>;
  TreeNodeEdge?: TreeNodeEdgeResolvers<ContextType>;
  TreeStep?: TreeStepResolvers<ContextType>;
  TrendPoint?: TrendPointResolvers<ContextType>;
  Tuning?: TuningResolvers<ContextType>;
  TuningPoint?: TuningPointResolvers<ContextType>;
  Usage?: UsageResolvers<ContextType>;
  ValueCount?: ValueCountResolvers<ContextType>;
  ValueRange?: ValueRangeResolvers<ContextType>;
  Version?: VersionResolvers<ContextType>;
  Watch?: WatchResolvers<ContextType>;
  WordString?: WordStringResolvers<ContextType>;
  WordStringConnection?: WordStringConnectionResolvers<ContextType>;
  WordStringEdge?: WordStringEdgeResolvers<ContextType>;
};

