/** The word's number in `numbers`. A word that is new there gets the next one, counting from 0. */
export const numberIn = (numbers: Map<string, number>, word: string): number =>
  numbers.get(word) ?? numbers.set(word, numbers.size).size - 1;
