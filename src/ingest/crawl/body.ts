import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { listingKindOf, OPENING_LENGTH } from '../html/listing-kind.ts';

/** The sitemap protocol's own limit, after decompression. */
const MAX_SITEMAP_BYTES = 50 << 20;
const DECOMPRESSORS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

function mayBeSitemap(opening: Buffer): boolean {
  const kind = listingKindOf(opening.toString());
  return isGzip(opening) || (kind !== undefined && kind !== 'feed');
}

async function collect(stream: Readable, maxPageBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  let limit = maxPageBytes;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit && mayBeSitemap(Buffer.concat(chunks, Math.min(size, OPENING_LENGTH)))) {
      limit = Math.max(limit, MAX_SITEMAP_BYTES);
    }
    if (size > limit) throw new Error(`The page is larger than ${limit} bytes.`);
  }
  return Buffer.concat(chunks);
}

/** A reply's bytes, decompressed. Reading stops at `maxPageBytes`, unless they have begun as a sitemap. */
export async function readBody(body: Readable, contentEncoding: string, maxPageBytes: number): Promise<Buffer> {
  const decompressor = DECOMPRESSORS.get(contentEncoding.toLowerCase())?.();
  // A failure destroys the last stream, whose reader then throws it.
  const bytes = await collect(decompressor ? pipeline(body, decompressor, () => {}) : body, maxPageBytes);
  // A .gz sitemap is compressed as a file, with no header to say so.
  return isGzip(bytes) ? collect(createUnzip().end(bytes), maxPageBytes) : bytes;
}
