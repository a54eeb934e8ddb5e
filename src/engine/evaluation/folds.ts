/** Indexes into a corpus. */
export interface Fold {
  training: number[];
  validation: number[];
}

type Labels = readonly (readonly number[])[];

const CALIBRATION_FOLDS = 5;
const CALIBRATION_DOCUMENTS = 1000;
// How many of the calibration documents must be outside the largest category.
const MINORITY_DOCUMENTS = 60;

/**
 * Deals each category's documents round the folds in turn, so that each fold holds its share of each. With `groups`, from
 * `foldGroups`, a reprint goes where its original does: a model that had learned one would only be recalling the other.
 */
export function stratifiedFolds(labels: Labels, count: number, wanted: number = count, groups?: Int32Array): Fold[] {
  const turns = new Map<number, number>();
  const dealt = labels.map(([category = -1], index) => {
    if (groups && groups[index] !== index) return -1;
    // Categories start at different folds, or the small ones would all fall in the first.
    const turn = turns.get(category) ?? turns.size;
    turns.set(category, turn + 1);
    return turn % count;
  });
  const assigned = groups ? dealt.map((_, index) => dealt[groups[index]]) : dealt;
  return Array.from({ length: wanted }, (_, number) => {
    const fold: Fold = { training: [], validation: [] };
    for (const [index, own] of assigned.entries()) (own === number ? fold.validation : fold.training).push(index);
    return fold;
  }).filter((fold) => fold.validation.length > 0 && fold.training.length > 0);
}

/**
 * As few folds as give enough documents to calibrate on. A fold does not validate on a category that it has no training
 * document of.
 */
export function calibrationFolds(labels: Labels, groups?: Int32Array): Fold[] {
  const originals = labels.filter((_, index) => !groups || groups[index] === index);
  const sizes = new Map<number, number>();
  for (const [category = -1] of originals) sizes.set(category, (sizes.get(category) ?? 0) + 1);
  const minority = originals.length - Math.max(0, ...sizes.values());
  const share = Math.max(CALIBRATION_DOCUMENTS / originals.length, minority > 0 ? MINORITY_DOCUMENTS / minority : 0);
  const wanted = Math.min(CALIBRATION_FOLDS, Math.ceil(share * CALIBRATION_FOLDS));
  return stratifiedFolds(labels, CALIBRATION_FOLDS, wanted, groups).map(({ training, validation }) => {
    const learned = new Set(training.flatMap((index) => labels[index]));
    return { training, validation: validation.filter((index) => labels[index].every((own) => learned.has(own))) };
  });
}
