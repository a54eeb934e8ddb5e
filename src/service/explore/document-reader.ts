import DataLoader from 'dataloader';
import type { MethodName } from '../../engine/methods/names.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import { findDocuments } from '../../store/documents.ts';
import { findPredictions, type Prediction } from '../../store/predictions.ts';
import type { Classification } from '../classify/classification.ts';
import { classifyTexts, forCallers } from '../classify/classify.ts';
import type { Reader } from './reader.ts';

/** Single documents, and what is worked out of each, in batches. */
export class DocumentReader {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async byId(id: number): Promise<StoredDocument | undefined> {
    return (await this.#reader.rows('document', 'id', id, (ids) => findDocuments(...this.#reader.scope, { ids })))[0];
  }

  async byKey(key: string): Promise<StoredDocument | undefined> {
    const load = (keys: readonly string[]): Promise<StoredDocument[]> => findDocuments(...this.#reader.scope, { keys });
    return (await this.#reader.rows('document', 'key', key, load))[0];
  }

  async prediction(id: number): Promise<Prediction | undefined> {
    const load = (ids: readonly number[]): Promise<Prediction[]> => findPredictions(...this.#reader.scope, ids);
    return (await this.#reader.rows('prediction', 'documentId', id, load))[0];
  }

  tokens(content: Content): Promise<Iterable<Token>> {
    const { services, classifier } = this.#reader;
    const locate = async (contents: readonly Content[]): Promise<Iterable<Token>[]> =>
      services.segmenting.locate(await services.registry.dictionary(classifier), contents);
    return this.#reader.memo(['tokens'], () => new DataLoader(locate)).load(content);
  }

  classification({ key, title, text }: StoredDocument, method?: MethodName | null): Promise<Classification> {
    const { services, classifier } = this.#reader;
    const freshness = forCallers(classifier, { atLeast: classifier.revision });
    const classify = (contents: readonly Content[]): Promise<Classification[]> =>
      classifyTexts(services, classifier, contents, { method }, freshness);
    const loader = this.#reader.memo(['classification', method], () => new DataLoader(classify));
    return loader.load({ key, title, text } as Content);
  }
}
