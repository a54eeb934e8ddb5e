import { type Category, Hierarchy } from '../../engine/hierarchy.ts';
import type { Reading } from '../../engine/methods/method.ts';
import { numberIn } from '../../engine/numbering.ts';
import { renumber, type TermBag, tokensOf } from '../../engine/statistics/term-counts.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import type { Role } from '../../store/document-rows.ts';
import { versionsAdded } from '../../store/revision-log.ts';
import { scanTerms } from '../../store/terms.ts';
import type { Version } from '../../store/versions.ts';
import { versionDocuments } from '../history/pinned.ts';
import type { CorpusPiece } from './fit-worker.ts';
import type { Segmenting } from './segmenting.ts';

const NO_TERMS: TermBag = { ids: new Int32Array(0), counts: new Int32Array(0) };

/** What a task that has these readings needs of a piece. Every task has the texts, by which it knows reprints. */
export function narrow(piece: CorpusPiece, reads: readonly Reading[]): CorpusPiece | undefined {
  if (!('documents' in piece)) return reads.includes('termIds' in piece ? 'terms' : 'vector') ? piece : undefined;
  if (reads.includes('terms')) return piece;
  return { documents: piece.documents.map((document) => ({ ...document, terms: NO_TERMS })) };
}

/** The documents at the classifier's revision. They are whole unless a refit has meanwhile pruned the log. */
export async function* presentCorpus(
  session: Session,
  { id, revision, nextTermId }: Classifier,
  roles: readonly Role[],
  reads: readonly Reading[],
): AsyncGenerator<CorpusPiece> {
  for await (const documents of versionsAdded(session, id, 0, revision, roles)) yield { documents };
  for await (const page of scanTerms(session, id, 0, reads.includes('terms') ? nextTermId : 0)) {
    if (page.length > 0)
      yield { termIds: page.map((term) => term.id), termLines: page.map(({ text }) => text).join('\n') };
  }
}

/** A version's training documents. History keeps no terms, so they are segmented again with its dictionary. */
export async function* versionCorpus(
  session: Session,
  segmenting: Segmenting,
  version: Version,
  present: Hierarchy,
  reads: readonly Reading[],
): AsyncGenerator<CorpusPiece> {
  const termIds = new Map<string, number>();
  for await (const page of versionDocuments(session, version, present, ['TRAINING'])) {
    const { words, bags } = await segmenting.count(version.dictionary, reads.includes('terms') ? page : []);
    const ids = Int32Array.from(words, (word) => numberIn(termIds, word));
    const terms = (at: number): TermBag => renumber(bags[at] ?? NO_TERMS, ids);
    yield { documents: page.map((state, at) => ({ ...state, revision: state.writtenRevision, terms: terms(at) })) };
  }
  if (termIds.size > 0) yield { termIds: [...termIds.values()], termLines: [...termIds.keys()].join('\n') };
}

/** Counts the training documents that were read, and each category's. */
export class CorpusSizes {
  documentCount = 0;
  readonly #categories: Map<number, Category>;

  constructor({ all }: Hierarchy) {
    this.#categories = new Map(all.map((one) => [one.id, { ...one, documentCount: 0, characters: 0, tokens: 0 }]));
  }

  get categories(): Hierarchy {
    return new Hierarchy(this.#categories.values());
  }

  add(piece: CorpusPiece): void {
    for (const document of 'documents' in piece ? piece.documents : []) {
      if (document.role !== 'TRAINING') continue;
      this.documentCount++;
      for (const id of document.categories) {
        const category = this.#categories.get(id) as Category;
        category.documentCount++;
        category.characters += charactersOf(document);
        category.tokens += tokensOf(document.terms);
      }
    }
  }
}
