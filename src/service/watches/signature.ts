import { createHmac, randomBytes } from 'node:crypto';
import type { InputPath } from '../../engine/errors.ts';
import { refuse } from '../../ingest/document-rules.ts';

// Secrets and signatures as Standard Webhooks defines them.

const PREFIX = /^whsec_/;
const KEY_BYTES = { least: 24, most: 64 };

const keyOf = (secret: string): Buffer => Buffer.from(secret.replace(PREFIX, ''), 'base64');

export const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

export function checkSecret(secret: string, path: InputPath): string {
  const key = keyOf(secret);
  const isBase64 = key.toString('base64') === secret.replace(PREFIX, '');
  if (isBase64 && key.length >= KEY_BYTES.least && key.length <= KEY_BYTES.most) return secret;
  const message = `A secret is "whsec_" and then ${KEY_BYTES.least} to ${KEY_BYTES.most} random bytes in base64, as from "openssl rand -base64 32".`;
  refuse(message, path, { reason: 'BAD_SECRET' });
}

export function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', keyOf(secret)).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}
