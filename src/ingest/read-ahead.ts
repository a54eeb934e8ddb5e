import { deserialize, serialize } from 'node:v8';
import { charactersOf } from '../engine/text/normalise.ts';
import { MAX_LENGTHS } from './document-rules.ts';
import type { ReadEvent } from './files/events.ts';
import { Scratch } from './files/scratch.ts';

/** An event without the row that it came from. */
export type KeptEvent = ReadEvent extends infer Event ? (Event extends unknown ? Omit<Event, 'row'> : never) : never;

const PAGE_EVENTS = 1000;
const PAGE_CHARACTERS = 500_000;
// Far more than any classifier has categories.
const MOST_COUNTED_LABELS = 200_000;

/** Everything that an import reads, set aside so that its labels are judged together before anything is written. */
export class ReadAhead {
  documents = 0;
  labelled = 0;
  /** How often each label occurs: those that are a cell as written, and those that came in a list. */
  readonly cells = new Map<string, number>();
  readonly listed = new Map<string, number>();
  /** Uses of labels that there was no room to count. */
  uncounted = 0;
  readonly #bytes = new Scratch();
  readonly #pageEnds: number[] = [];

  async read(events: AsyncIterable<ReadEvent>): Promise<void> {
    let page: KeptEvent[] = [];
    let characters = 0;
    const flush = (): void => {
      this.#bytes.append(serialize(page));
      this.#pageEnds.push(this.#bytes.length);
      [page, characters] = [[], 0];
    };
    for await (const event of events) {
      if (event.kind === 'document') {
        const { kind, file, line, document, mayBeList } = event;
        page.push({ kind, file, line, document, mayBeList });
        characters += charactersOf(document);
        this.#count(document.labels, mayBeList ? this.cells : this.listed);
      } else {
        page.push(event.kind === 'problem' ? { ...event, ...{ row: undefined } } : event);
      }
      if (page.length >= PAGE_EVENTS || characters >= PAGE_CHARACTERS) flush();
    }
    flush();
  }

  *events(): Generator<KeptEvent> {
    for (const [at, end] of this.#pageEnds.entries())
      yield* deserialize(this.#bytes.read(this.#pageEnds[at - 1] ?? 0, end));
  }

  close(): void {
    this.#bytes.close();
  }

  #count(labels: readonly string[] | undefined, counts: Map<string, number>): void {
    this.documents++;
    if (labels) this.labelled++;
    for (const label of labels ?? []) {
      const count = counts.get(label) ?? 0;
      if (count === 0 && (counts.size >= MOST_COUNTED_LABELS || label.length > MAX_LENGTHS.name * 5)) this.uncounted++;
      else counts.set(label, count + 1);
    }
  }
}
