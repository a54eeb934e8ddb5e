const LETTER = /\p{L}/u;

const isHan = (unit: number): boolean => unit >= 0x4e00 && unit <= 0x9fff;

export const isLetter = (unit: number): boolean => isHan(unit) || LETTER.test(String.fromCharCode(unit));

export const hasLetter = (word: string): boolean => isHan(word.charCodeAt(0)) || LETTER.test(word);
