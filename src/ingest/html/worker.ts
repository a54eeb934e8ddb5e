import { UserError } from '../../engine/errors.ts';
import { type ExtractedPage, extractPage, type PageSource } from './page.ts';

/** A refusal is returned, since a thrown error loses its class on the way from a thread. */
export type Extraction = ExtractedPage | { refusal: Pick<UserError, 'code' | 'message'> };

export default function extract(source: PageSource): Extraction {
  try {
    return extractPage(source);
  } catch (error) {
    if (error instanceof UserError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}
