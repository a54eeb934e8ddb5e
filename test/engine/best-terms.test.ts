import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BestTerms } from '../../src/engine/statistics/best-terms.ts';

test('the best few terms are the start of the whole ranking', () => {
  const offers = fc.array(fc.tuple(fc.nat(5), fc.nat(2)), { maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(offers, fc.nat(20), (terms, limit) => {
      const text = terms.map((_, term) => String((term * 7919) % 1000).padStart(3, '0'));
      const few = new BestTerms(text, limit);
      for (const [term, [score, documents]] of terms.entries()) few.offer(term, score, documents);
      const whole = terms
        .map(([score, documents], term) => ({ term, score, documents }))
        .sort((a, b) => b.score - a.score || b.documents - a.documents || text[a.term] - text[b.term]);
      expect(few.rank()).toEqual({ best: whole.slice(0, limit), total: terms.length });
    }),
    { seed: 1, numRuns: 60 },
  );
});
