import { setImmediate as nextTurn } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import { UserError } from '../../engine/errors.ts';
import type { Content } from '../../engine/text/normalise.ts';
import { Segmenter, type Steps, type Token } from '../../engine/text/segmenter.ts';
import { BagPacker, type PackedBags } from './segment-bags.ts';
import { ExitGate } from './segment-exit-gate.ts';
import { loadLibrary } from './segment-library.ts';
import { type PackedTokens, TokenPacker } from './segment-tokens.ts';

export interface SegmentTask<Item = Content> {
  /** The dictionary as JSON, which crosses threads quickly and names the segmenter made from it. */
  dictionary: string;
  items: Item[];
}

export interface Search extends Content {
  terms: string[];
}

const SLICE_MS = 15;

const gate = new ExitGate(workerData);
const segmenters = new LRUCache<string, Segmenter>({ max: 16, memoMethod: (json) => new Segmenter(JSON.parse(json)) });
let isLoaded = false;

function load(): void {
  try {
    gate.pass(loadLibrary);
    isLoaded = true;
  } catch (error) {
    // Of an error's own fields, only these two cross threads.
    throw error instanceof UserError ? new Error(error.message, { cause: error.code }) : error;
  }
}

/** Lets the thread's other tasks in every few milliseconds, so that a long text does not hold up a short one. */
async function mapInSteps<Item, Result>(
  { dictionary, items }: SegmentTask<Item>,
  read: (segmenter: Segmenter, item: Item) => Steps<Result>,
): Promise<Result[]> {
  if (!isLoaded) load();
  const segmenter = segmenters.memo(dictionary);
  const results: Result[] = [];
  function* readAll(): Steps<void> {
    for (const item of items) {
      results.push(yield* read(segmenter, item));
      yield;
    }
  }
  const steps = readAll();
  function runSlice(): boolean {
    const deadline = performance.now() + SLICE_MS;
    while (!steps.next().done) if (performance.now() > deadline) return false;
    return true;
  }
  while (!gate.pass(runSlice)) await nextTurn();
  return results;
}

export async function count(task: SegmentTask): Promise<PackedBags> {
  const packer = new BagPacker();
  await mapInSteps(task, function* (segmenter, content) {
    yield* segmenter.reading(content, packer.add);
    packer.endDocument();
  });
  return packer.pack();
}

export const locate = (task: SegmentTask): Promise<PackedTokens[]> =>
  mapInSteps(task, function* (segmenter, content) {
    const packer = new TokenPacker();
    yield* segmenter.locating(content, (token) => packer.add(token));
    return packer.pack();
  });

export const find = (task: SegmentTask<Search>): Promise<Map<string, Token>[]> =>
  mapInSteps(task, function* (segmenter, { title, text, terms }) {
    const missing = new Set(terms);
    const found = new Map<string, Token>();
    const keep = (token: Token): unknown => missing.delete(token.term) && found.set(token.term, token);
    const mayHoldOne = (passage: string): boolean => [...missing].some((term) => passage.includes(term));
    yield* segmenter.locating({ text }, keep, mayHoldOne);
    yield* segmenter.locating({ title, text: '' }, keep, mayHoldOne);
    return found;
  });

export default count;
