import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BIAS, dampCount, Weights } from '../../src/engine/methods/linear/weights.ts';
import { seededRandom } from '../../src/engine/random.ts';

const shape = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  columns: fc.integer({ min: 1, max: 8 }),
  features: fc.constantFrom(1, 3, 40, 2500),
  size: fc.constantFrom(0.01, 1, 19),
});
const check = (property) => fc.assert(fc.property(shape, property), { seed: 1, numRuns: 60 });

/** Random weights up to `size`, and a row that holds every feature. Odd seeds give weights of one sign. */
function build({ seed, columns, features, size }) {
  const random = seededRandom(seed);
  const weights = new Weights(columns, 1);
  weights.grow(features);
  const ids = Int32Array.from(Array(features).keys());
  const plain = Array.from(ids, (id) => {
    weights.setScale(id, 0.1 + 3 * random());
    return Array.from({ length: columns }, (_, column) =>
      weights.add(id, column, size * (seed % 2 ? random() : 2 * random() - 1)),
    );
  });
  const counts = Uint8Array.from(ids, () => 1 + 255 * random() ** 4);
  const read = () => plain.map((own, id) => own.map((_, column) => weights.weight(id, column)));
  return { weights, plain, read, row: { ids, counts, start: 0, end: features, unknown: 0 } };
}

function expectPlainScores(weights, plain, row) {
  const damped = Array.from(row.counts, dampCount);
  const length = Math.hypot(...damped.map((count, id) => count * weights.scale(id)));
  expect(weights.score(row)).toBeCloseTo(1 / length, 9);
  for (const column of plain[0].keys()) {
    const sum = damped.reduce((total, count, id) => total + count * plain[id][column], 0);
    expect(weights.scores[column]).toBeCloseTo(sum / length + BIAS, 8);
  }
}

test('scores equal a plain sum, however large the weights and long the text', () => {
  check((wanted) => {
    const { weights, plain, row } = build(wanted);
    expectPlainScores(weights, plain, row);
  });
});

test('a shift changes one column, and shifting back by other steps is exact', () => {
  check((wanted) => {
    const { weights, read, row } = build({ ...wanted, size: 1 });
    const before = read();
    const column = wanted.seed % wanted.columns;
    const factor = weights.score(row);
    const expected = [...weights.scores.subarray(0, wanted.columns)].map((score, at) =>
      at === column ? expect.closeTo(score + 1, 1) : score,
    );
    weights.shift(row, column, 0, factor);
    weights.score(row);
    expect([...weights.scores.subarray(0, wanted.columns)]).toEqual(expected);
    weights.shift(row, column, factor, -factor / 3);
    weights.shift(row, column, -factor / 3, 0);
    expect(read()).toEqual(before);
  });
});

test('a weight pushed without end stops growing, leaves the other columns alone, and comes back exactly', () => {
  check((wanted) => {
    const { weights, read, row } = build({ ...wanted, features: 3 });
    const others = () => read().map((own) => own.slice(1));
    const [before, all] = [others(), read()];
    const step = (wanted.seed % 2 ? 16 : -16) * weights.score(row);
    for (let push = 0; push < 200; push++) weights.shift(row, 0, 0, step);
    expect(Math.max(...read().map(([weight]) => weight * Math.sign(step)))).toBeCloseTo(19.7, 1);
    expect(others()).toEqual(before);
    expectPlainScores(weights, read(), row);
    for (let push = 0; push < 200; push++) weights.shift(row, 0, step, 0);
    expect(read()).toEqual(all);
  });
});

test('adding to every column leaves the columns that come later at zero', () => {
  check((wanted) => {
    const { weights, plain, read } = build({ ...wanted, features: 3, size: 1 });
    weights.addToEveryColumn(1, -2);
    weights.widen(3, wanted.columns + 2);
    expect(read()[1]).toEqual(plain[1].map((weight) => weight - 2));
    expect([0, 1].map((extra) => weights.weight(1, wanted.columns + extra))).toEqual([0, 0]);
  });
});
