import { hash } from 'node:crypto';
import { foldForm, foldingOf } from './fold-table.ts';
import { type Content, charactersOf, foldInto, unitsFor } from './normalise.ts';

const LINE_FEED = 10;
const FORMS = foldingOf(foldForm);

/**
 * 32 hexadecimal digits, equal for contents that differ only in width, case, Traditional characters and the kind of their
 * white space. It is a document's default key, which callers keep, so it does not follow changes to the text analysis.
 */
export function contentHash(content: Content): string {
  const units = unitsFor(charactersOf(content) + 1);
  const titleEnd = foldInto(content.title ?? '', FORMS, units, 0);
  units[titleEnd] = LINE_FEED;
  const end = foldInto(content.text, FORMS, units, titleEnd + 1);
  return hash('sha256', Buffer.from(units.buffer, 0, 2 * end)).slice(0, 32);
}
