import type { Values } from '../api/client.ts';
import { whole } from './format.ts';

export type Wording = (values: Values) => string;

export const figure = (value: unknown): string => whole(Number(value));

export const quoted = (names: unknown): string =>
  [names]
    .flat()
    .map((name) => `“${name}”`)
    .join(', ');
