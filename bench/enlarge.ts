import { seededRandom } from '../src/engine/random.ts';
import type { Example } from './corpora.ts';

const MONTHS = 12;
const CHANGED_CHARACTERS = 0.004;

/**
 * `times` copies of a corpus, dated evenly through one year. After the first, each text takes its second half from
 * another of its category and has a few characters replaced, so that texts are distinct and the vocabulary keeps growing.
 */
export function* enlarge(examples: readonly Example[], times: number): Generator<Example & { publishedAt: string }> {
  const random = seededRandom(1);
  const pick = <T>(items: ArrayLike<T>): T => items[Math.floor(random() * items.length)];
  const byLabel = new Map<string, Example[]>(examples.map(({ labels }) => [labels[0], []]));
  for (const example of examples) byLabel.get(example.labels[0])?.push(example);

  for (let copy = 0; copy < times; copy++) {
    for (const [at, example] of examples.entries()) {
      let { text } = example;
      if (copy > 0) {
        const other = pick(byLabel.get(example.labels[0]) ?? []).text;
        const mixed = `${text.slice(0, text.length / 2)}${other.slice(other.length / 2)} ${copy}-${at}`;
        text = mixed
          .replace(/[\u4e00-\u9fff]/g, (character) => (random() < CHANGED_CHARACTERS ? pick(other) : character))
          .toWellFormed();
      }
      yield { ...example, text, publishedAt: `2026-${String((at % MONTHS) + 1).padStart(2, '0')}-15` };
    }
  }
}
