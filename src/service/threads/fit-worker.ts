import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { move } from 'piscina';
import { arrangeCorpus, type Corpus, type CorpusDocument, type CorpusParts } from '../../engine/corpus.ts';
import type { Method } from '../../engine/decision.ts';
import { evaluate, type Progress } from '../../engine/evaluation/evaluate.ts';
import { type Tunable, tune } from '../../engine/evaluation/tune.ts';
import { fitSnapshot, fitTermModels } from '../../engine/fit-models.ts';
import { rankSuspects } from '../../engine/methods/linear/suspects.ts';

/** The corpus comes in pieces, so that the main thread never holds or copies it whole. */
export type CorpusPiece =
  { documents: (CorpusDocument & { role: string })[] } | { termIds: number[]; termLines: string };

const TASKS = {
  snapshot: (corpus: Corpus) => fitSnapshot(corpus).buffer,
  termModels: (corpus: Corpus, _: null, report: Progress) => fitTermModels(corpus, report),
  suspects: (corpus: Corpus) => rankSuspects(corpus),
  evaluate: (corpus: Corpus, { methods, folds }: { methods: Method[]; folds: number | null }, report: Progress) =>
    evaluate(corpus, methods, folds, report),
  tune: (corpus: Corpus, { setting, values }: { setting: Tunable; values: number[] }, report: Progress) =>
    tune(corpus, setting, values, report),
};

export type FitTasks = typeof TASKS;

export interface FitRequest extends Pick<CorpusParts, 'categories' | 'settings'> {
  task: keyof FitTasks;
  input: unknown;
  /** Holds all the pieces already, and carries progress back. */
  port: MessagePort;
}

function receiveCorpus({ port, categories, settings }: FitRequest): Corpus {
  const documents: CorpusDocument[] = [];
  const heldOut: CorpusDocument[] = [];
  const termText: string[] = [];
  for (let received = receiveMessageOnPort(port); received; received = receiveMessageOnPort(port)) {
    const piece: CorpusPiece = received.message;
    if ('documents' in piece) {
      for (const document of piece.documents) (document.role === 'HELD_OUT' ? heldOut : documents).push(document);
    } else {
      for (const [at, text] of piece.termLines.split('\n').entries()) termText[piece.termIds[at]] = text;
    }
  }
  return arrangeCorpus({ documents, heldOut, termText, categories, settings });
}

export default function run(request: FitRequest): unknown {
  const report: Progress = (share) => request.port.postMessage(share);
  const result = TASKS[request.task](receiveCorpus(request), request.input as never, report);
  return result instanceof ArrayBuffer ? move(result) : result;
}
