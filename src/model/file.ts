import type { Links } from '../engine/decision.ts';
import { UserError } from '../engine/errors.ts';
import { pack, unpack } from '../engine/methods/packing.ts';
import type { Settings } from '../engine/settings.ts';
import { TEXT_ANALYSIS } from '../engine/text/analysis.ts';
import type { Dictionary } from '../engine/text/segmenter.ts';
import type { ModelInfo } from './api.d.ts';

/** All that it takes to answer as the server does. */
export interface ModelFile extends ModelInfo {
  analysis: number;
  settings: Settings;
  names: [id: number, name: string][];
  answerIds: readonly number[];
  links: Links;
  /** Null for a model that reads characters, which is a LINEAR snapshot whatever its method. */
  dictionary: Dictionary | null;
  modelFormat: number;
  model: Uint8Array;
  /** For a method that scores from the term statistics. */
  statisticsFormat?: number;
  statistics?: Uint8Array;
}

// Layout: these eight letters, the file's format and a checksum in four bytes each, and then the packed fields.
const MAGIC = 'FENLEIMF';
const FILE_FORMAT = 1;
const [FORMAT_AT, CHECKSUM_AT, BODY_AT] = [8, 12, 16];

export function refuseFile(reason: Uppercase<string>, message: string): never {
  throw new UserError('BAD_USER_INPUT', message, undefined, { reason });
}

export function requireSame(what: string, found: number | undefined, own: number): void {
  if (found === own) return;
  const cure = 'Export it again with this release, or load it with the release that wrote it.';
  refuseFile(
    'MODEL_INCOMPATIBLE',
    `The model file has ${what} ${found}, and this release of Fenlei has ${own}. ${cure}`,
  );
}

/** FNV-1a over whole words. It is for accidents, and a change to any one word changes it. */
function checksumOf(buffer: ArrayBuffer): number {
  const words = new Int32Array(buffer, BODY_AT, (buffer.byteLength - BODY_AT) >> 2);
  let sum = 0x811c9dc5 | 0;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
  return sum;
}

export function encodeModelFile(file: ModelFile): Uint8Array<ArrayBuffer> {
  const body = pack(file);
  const bytes = new Uint8Array(BODY_AT + body.length);
  bytes.set(new TextEncoder().encode(MAGIC));
  bytes.set(body, BODY_AT);
  const view = new DataView(bytes.buffer);
  view.setUint32(FORMAT_AT, FILE_FORMAT, true);
  view.setInt32(CHECKSUM_AT, checksumOf(bytes.buffer), true);
  return bytes;
}

/** The arrays may be views of `source`. */
export function decodeModelFile(source: Uint8Array | ArrayBuffer): ModelFile {
  const given = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  if (given.length < BODY_AT || new TextDecoder().decode(given.subarray(0, MAGIC.length)) !== MAGIC)
    refuseFile('NOT_A_MODEL', 'This is not a Fenlei model file. "fenlei export-model" writes one.');
  const { buffer } = given.length === given.buffer.byteLength ? given : new Uint8Array(given);
  const view = new DataView(buffer);
  requireSame('format', view.getUint32(FORMAT_AT, true), FILE_FORMAT);
  if (view.getInt32(CHECKSUM_AT, true) !== checksumOf(buffer as ArrayBuffer))
    refuseFile('MODEL_DAMAGED', 'The model file is damaged or cut short. Copy or export it again.');
  const file = unpack<ModelFile>(buffer as ArrayBuffer, BODY_AT);
  requireSame('text analysis', file.analysis, TEXT_ANALYSIS);
  return file;
}
