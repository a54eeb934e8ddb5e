import { crc32 } from 'node:zlib';
import { splitAtSpaces } from '../../engine/text/normalise.ts';

/** What is kept of a text to recognise its reprints. */
export interface Sketch {
  /** One hash of all its numbers. */
  figures: number;
  /** The smallest hashes of its clauses, ascending. A short text keeps them all. */
  clauses: number[];
}

const SKETCH_SIZE = 40;
const MIN_SHARED = 0.7;
/** In a text with fewer clauses, one that is reworded may be the news itself: another place, another name. */
const MIN_CLAUSES_TO_REWORD = 24;

const CLAUSE_BREAK = /[,;!?。()【】[\]]|\.(?!\d)/;
const CREDIT = /来源|编辑|责编|转载|转自|原标题|^记者|[日网社报][电讯]$/;
const MAX_CREDIT = 25;
const AGENCY_OPENING = /^.{0,15}[日网社报](?:电|讯|消息) /;

function clausesOf(text: string): string[] {
  const clauses = text
    .split('\n')
    .flatMap((line) => splitAtSpaces(line).join(' ').replace(AGENCY_OPENING, '').split(CLAUSE_BREAK))
    .map((clause) => clause.replace(/[^\p{L}\p{N}.]/gu, ''))
    .filter((clause) => clause !== '' && !(clause.length <= MAX_CREDIT && CREDIT.test(clause)));
  return clauses.length > 0 ? clauses : [text];
}

/** A sketch of the text in at most 220 characters. Credits, which each reprint changes, are left out. */
export function fingerprintOf(text: string): string {
  const clauses = clausesOf(text);
  const figures = crc32(clauses.join().match(/\d+/g)?.join() ?? '');
  const hashes = Uint32Array.from(new Set(clauses), (clause) => crc32(clause)).sort();
  const kept = [figures, ...hashes.subarray(0, SKETCH_SIZE)];
  const bytes = Buffer.alloc(4 * kept.length);
  for (const [at, hash] of kept.entries()) bytes.writeUInt32BE(hash, 4 * at);
  return bytes.toString('base64url');
}

export function sketchOf(fingerprint: string): Sketch {
  const bytes = Buffer.from(fingerprint, 'base64url');
  const [figures, ...clauses] = Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readUInt32BE(4 * at));
  return { figures, clauses };
}

/**
 * A reprint adds or drops a few clauses; a template replaces some. So replaced clauses
 * pass only in long texts whose numbers all agree.
 */
export function isReprint(left: Sketch, right: Sketch): boolean {
  // Above a full sketch's last hash, nothing is known of its text.
  const limit = Math.min(...[left, right].map(({ clauses }) => clauses[SKETCH_SIZE - 1] ?? Number.POSITIVE_INFINITY));
  const [ours, theirs] = [left, right].map(({ clauses }) => clauses.filter((hash) => hash <= limit));
  const shared = ours.filter((hash) => theirs.includes(hash)).length;
  if (shared / (ours.length + theirs.length - shared) < MIN_SHARED) return false;
  if (shared === Math.min(ours.length, theirs.length)) return true;
  return shared >= MIN_CLAUSES_TO_REWORD && left.figures === right.figures;
}
