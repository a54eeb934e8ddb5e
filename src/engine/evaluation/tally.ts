import { ratio } from './answers.ts';

/** Counts what callers get at one setting of the thresholds. */
export class Tally {
  onTopicCount = 0;
  offTopicCount = 0;
  /** On topic, and rejected. */
  misses = 0;
  /** Off topic, and accepted. */
  falseAlarms = 0;
  /** Documents whose first accepted category is true. */
  #firstTrue = 0;
  #labels = 0;
  #labelsFound = 0;
  #given = 0;
  #givenTrue = 0;

  /** `truths` are the labels and their parents. Giving a parent counts towards precision, but not towards recall. */
  add(expected: readonly number[], truths: readonly number[], accepted: readonly number[]): void {
    const isOnTopic = expected.length > 0;
    this[isOnTopic ? 'onTopicCount' : 'offTopicCount']++;
    if (isOnTopic && accepted.length === 0) this.misses++;
    if (!isOnTopic && accepted.length > 0) this.falseAlarms++;
    if (truths.includes(accepted[0])) this.#firstTrue++;
    this.#labels += expected.length;
    this.#given += accepted.length;
    for (const category of accepted) {
      if (expected.includes(category)) this.#labelsFound++;
      if (truths.includes(category)) this.#givenTrue++;
    }
  }

  get #acceptedCount(): number {
    return this.onTopicCount - this.misses + this.falseAlarms;
  }

  get coverage(): number {
    return ratio(this.#acceptedCount, this.onTopicCount + this.offTopicCount) ?? 0;
  }

  get acceptedAccuracy(): number | null {
    return ratio(this.#firstTrue, this.#acceptedCount);
  }

  get labelPrecision(): number | null {
    return ratio(this.#givenTrue, this.#given);
  }

  get labelRecall(): number | null {
    return ratio(this.#labelsFound, this.#labels);
  }

  /** The share of on-topic documents that were accepted, under any category. */
  get topicRecall(): number | null {
    return ratio(this.onTopicCount - this.misses, this.onTopicCount);
  }

  get falseAlarmRate(): number | null {
    return ratio(this.falseAlarms, this.offTopicCount);
  }
}
