import { checkLimit } from '../../config.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import type { Encoding } from '../../engine/encoding.ts';
import { UserError } from '../../engine/errors.ts';
import type { ReadText } from '../../engine/methods/method.ts';
import { mapInSlices } from '../../time-slices.ts';
import type { OpenModel } from '../live/open-model.ts';
import type { Services } from '../services.ts';
import type { StoredText } from '../vectors/vectors.ts';

/** Where the vectors of a batch come from. By default the encoder makes them now. */
export interface VectorOptions {
  /** Aborts once the caller has gone. */
  callerGone?: () => AbortSignal;
  /** With this, stored vectors are read and none is made: it lists the texts' documents, or is empty if they are new. */
  documents?: readonly StoredText[];
}

type VectorServices = Pick<Services, 'config' | 'vectors' | 'telemetry'>;

/** Undefined if the encoder of that name is no longer the one that the model was fitted with. */
async function openFor({ vectors, telemetry }: VectorServices, encoding: Encoding): Promise<Encoder | undefined> {
  const encoder = await vectors.openIfHere(encoding.encoder);
  if (encoder) return encoder.fingerprint === encoding.fingerprint ? encoder : undefined;
  // Another machine has fitted the model, or the cache was emptied.
  vectors.encoders.fetchInBackground(encoding.encoder).catch(telemetry.error);
  const message = `The encoder ${encoding.encoder} is not on this machine yet. A server is downloading it now, so try again shortly; without a server, run "fenlei train".`;
  throw new UserError('UNAVAILABLE', message);
}

/** For a caller who waits. None if the encoder has changed since the fit. */
export async function encodeNow(
  services: VectorServices,
  encoding: Encoding,
  texts: readonly ReadText[],
  callerGone?: () => AbortSignal,
): Promise<Int8Array[]> {
  checkLimit(services.config, 'maxEncodedDocuments', texts.length, 'Documents that need the encoder', ['documents']);
  return (await (await openFor(services, encoding))?.encode(texts, callerGone?.())) ?? [];
}

async function vectorsAt(
  services: VectorServices,
  open: OpenModel,
  encoding: Encoding,
  places: readonly number[],
  texts: readonly ReadText[],
  { callerGone, documents }: VectorOptions,
): Promise<readonly (Int8Array | undefined)[]> {
  if (!documents)
    return encodeNow(
      services,
      encoding,
      places.map((at) => texts[at]),
      callerGone,
    );
  const { id } = open.classifier();
  const stored = places.flatMap((at) => documents[at] ?? []);
  // No job makes the vectors of an encoder that only a version uses.
  const encoder = open.version !== null && stored.length > 0 && (await openFor(services, encoding));
  return encoder
    ? services.vectors.complete(id, encoder, stored, callerGone?.())
    : services.vectors.stored(id, encoding, stored);
}

/** Gives vectors to the texts that the model needs them of. `lacking` has the places of those that still have none. */
export async function readVectors(
  services: VectorServices,
  open: OpenModel,
  texts: readonly ReadText[],
  options: VectorOptions,
): Promise<{ texts: readonly ReadText[]; lacking: ReadonlySet<number> }> {
  const { model } = open;
  if (!model.encoding) return { texts, lacking: new Set() };
  const needs = await mapInSlices(texts, (text) => model.needsVector?.(text, open.context()));
  const places = [...texts.keys()].filter((at) => needs[at]);
  const vectors = places.length > 0 ? await vectorsAt(services, open, model.encoding, places, texts, options) : [];
  const read = [...texts];
  for (const [number, at] of places.entries()) read[at] = { ...texts[at], vector: vectors[number] };
  return { texts: read, lacking: new Set(places.filter((_, number) => !vectors[number])) };
}
