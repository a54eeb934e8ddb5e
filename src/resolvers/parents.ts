// What each GraphQL type's resolvers are given. Most carry the reader of the classifier that they belong to.
import type { Score } from '../engine/decision.ts';
import type { NamedAnswer } from '../engine/evaluation/confusion.ts';
import type { Difference } from '../engine/evaluation/differences.ts';
import type { MethodScore } from '../engine/evaluation/evaluate.ts';
import type { ServedScore } from '../engine/evaluation/meter.ts';
import type { Category } from '../engine/hierarchy.ts';
import type { TreeStep } from '../engine/methods/tree/decision-tree.ts';
import type { CategoryCount } from '../engine/methods/tree/tree-data.ts';
import type { Classification, Evidence } from '../service/classify/classification.ts';
import type { CorpusStatistics } from '../service/explore/categories.ts';
import type { Context } from '../service/explore/contexts.ts';
import type { Reader } from '../service/explore/reader.ts';
import type { OpenTree, TreePart } from '../service/explore/tree.ts';
import type { Usage } from '../service/explore/usage.ts';
import type { StoredEvaluation, StoredTuning } from '../service/jobs/analysis.ts';
import type { Schedule } from '../service/jobs/crawl-schedules.ts';
import type { Job } from '../service/jobs/jobs.ts';
import type { DescribingKeyword } from '../service/new-words/phrases.ts';
import type { SuggestedWord } from '../service/new-words/suggested-words.ts';
import type { Emerging } from '../service/stories/emerging.ts';
import type { Story } from '../service/stories/stories.ts';
import type { Comparison } from '../service/versions/compare.ts';
import type { Delivery } from '../service/watches/deliveries.ts';
import type { Watch } from '../service/watches/watches.ts';
import type { VersionDetails } from '../store/versions.ts';
import type { Connection, Edge } from './connection.ts';

type Read<Method extends (...args: never[]) => unknown> = NonNullable<Awaited<ReturnType<Method>>>;

export type Owned<T> = T & { reader: Reader };

export const own = <T extends object>(reader: Reader, item: T): Owned<T> => ({ ...item, reader });

export const ownAll = <T extends object>(reader: Reader, items: readonly T[]): Owned<T>[] =>
  items.map((item) => own(reader, item));

export const ownPage = <T extends object>(reader: Reader, page: Connection<T>): Connection<Owned<T>> => ({
  ...page,
  items: ownAll(reader, page.items),
});

export const ownIfAny = <T extends object>(reader: Reader, item: T | null | undefined): Owned<T> | null =>
  item ? own(reader, item) : null;

export const categoryOf = (reader: Reader, id: number | null | undefined): CategoryParent | null =>
  ownIfAny(reader, reader.classifier.categories.get(id ?? -1));

export type ClassifierParent = Reader;
export type CategoryParent = Owned<Category>;
export type CorpusStatisticsParent = CorpusStatistics;
export type DocumentParent = Owned<Read<Reader['documents']['byId']>>;
export type PredictionParent = Owned<Read<Reader['documents']['prediction']>>;
export type TermParent = Owned<Read<Reader['terms']['byId']>>;
export type TermStatisticParent = Owned<Read<Reader['terms']['statistics']>[number]>;
export type KeywordParent = Owned<DescribingKeyword>;
export type SuggestedWordParent = Owned<SuggestedWord>;
export type EmergingParent = Owned<Emerging>;
export type StoryParent = Owned<Story>;
export type ContextParent = Owned<Context>;
export type UsageParent = Owned<Usage>;

export type ClassificationParent = Owned<{ answer: Classification }>;
export type ScoreParent = Owned<Score>;
export type EvidenceParent = Evidence;

export type TreeParent = OpenTree;
export type TreeNodeParent = TreePart;
export type WordStringParent = TreePart;
export type TreeStepParent = OpenTree & TreeStep;
export type CategoryCountParent = Owned<CategoryCount>;

export type JobParent = Job;
export type ScheduleParent = Schedule;
export type WatchParent = Owned<Watch>;
export type DeliveryParent = Owned<Delivery>;
export type EvaluationParent = StoredEvaluation & { job: Job };
export type MethodScoreParent = MethodScore & { job: Job };
export type ServedScoreParent = ServedScore & { job: Job };
export type MistakeParent = NamedAnswer & { job: Job };
export type TuningParent = StoredTuning & { job: Job };
export type ComparisonParent = Comparison & { job: Job };
export type DifferenceParent = Difference & { job: Job };
export type VersionParent = VersionDetails;

export type NodeParent = object & {
  typename:
    | 'Classifier'
    | 'Category'
    | 'Document'
    | 'Term'
    | 'Tree'
    | 'TreeNode'
    | 'Story'
    | 'Job'
    | 'Schedule'
    | 'Watch'
    | 'Version';
};

export type DocumentConnectionParent = Connection<DocumentParent>;
export type DocumentEdgeParent = Edge<DocumentParent>;
export type KeywordConnectionParent = Connection<KeywordParent>;
export type KeywordEdgeParent = Edge<KeywordParent>;
export type StoryConnectionParent = Connection<StoryParent>;
export type StoryEdgeParent = Edge<StoryParent>;
export type TermConnectionParent = Connection<TermParent>;
export type TermEdgeParent = Edge<TermParent>;
export type TreeNodeConnectionParent = Connection<TreePart>;
export type TreeNodeEdgeParent = Edge<TreePart>;
export type WordStringConnectionParent = Connection<TreePart>;
export type WordStringEdgeParent = Edge<TreePart>;
