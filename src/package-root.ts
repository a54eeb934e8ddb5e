import { fileURLToPath } from 'node:url';

/** A path inside the installed package. `src` and `dist` are equally deep, so this holds in both. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
