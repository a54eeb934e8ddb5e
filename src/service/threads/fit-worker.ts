import { on } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { arrangeCorpus, type Corpus, type CorpusDocument, type CorpusParts } from '../../engine/corpus.ts';
import type { CorpusVectors, EncodedText } from '../../engine/encoding.ts';
import { evaluate } from '../../engine/evaluation/evaluate.ts';
import { tune } from '../../engine/evaluation/tune.ts';
import { METHODS, PARTS, type Part } from '../../engine/methods/index.ts';
import type { Progress } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import type { EncodedPart } from '../../store/models.ts';

/** The corpus comes in pieces, so that the main thread never holds or copies it whole. */
export type CorpusPiece =
  | { documents: (CorpusDocument & { role: string })[] }
  | { termIds: number[]; termLines: string }
  | { unlabelled: EncodedText[] }
  | Omit<CorpusVectors, 'unlabelled'>;

function fit(corpus: Corpus, parts: Part[], report: Progress): EncodedPart[] {
  const encoded = parts.map((part, at) => {
    const fitted = PARTS[part].fit(corpus, (share) => report((at + share) / parts.length));
    report((at + 1) / parts.length);
    return { part, bytes: fitted === null ? null : PARTS[part].encode(fitted) };
  });
  // Handed over rather than copied. The caller receives the list.
  const buffers = encoded.flatMap(({ bytes }) => bytes?.buffer ?? []);
  return move({ [transferableSymbol]: buffers, [valueSymbol]: encoded }) as unknown as EncodedPart[];
}

const TASKS = {
  fit,
  suspects: (corpus: Corpus, method: MethodName) => METHODS[method].rankSuspects?.(corpus) ?? [],
  evaluate,
  tune,
};

export type FitTasks = typeof TASKS;

/** Follows the last piece. */
export type CorpusEnd = Pick<CorpusParts, 'categories' | 'answers' | 'settings'>;

export interface FitRequest {
  task: keyof FitTasks;
  input: unknown;
  /** Brings the pieces and their end, and carries progress back. */
  port: MessagePort;
}

async function receiveCorpus(port: MessagePort): Promise<Corpus> {
  const documents: CorpusDocument[] = [];
  const heldOut: CorpusDocument[] = [];
  const termText: string[] = [];
  const unlabelled: EncodedText[] = [];
  let vectors: CorpusVectors | undefined;
  for await (const [piece] of on(port, 'message') as AsyncIterable<[CorpusPiece | CorpusEnd]>) {
    if ('settings' in piece) return { ...arrangeCorpus({ ...piece, documents, heldOut, termText }), vectors };
    if ('documents' in piece) {
      for (const document of piece.documents) (document.role === 'HELD_OUT' ? heldOut : documents).push(document);
    } else if ('unlabelled' in piece) unlabelled.push(...piece.unlabelled);
    else if ('encoding' in piece) vectors = { ...piece, unlabelled };
    else {
      for (const [at, text] of piece.termLines.split('\n').entries()) termText[piece.termIds[at]] = text;
    }
  }
  throw new Error('The corpus has no end.');
}

export default async function run({ task, input, port }: FitRequest): Promise<unknown> {
  return TASKS[task](await receiveCorpus(port), input as never, (share) => port.postMessage(share));
}
