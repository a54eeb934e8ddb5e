import { hash } from 'node:crypto';

/**
 * Stands for a finished address in a checkpoint, because an address may spell out a document that is later forgotten.
 * A digest is returned as it is, so a checkpoint that holds whole addresses is read alike.
 */
export const digestOf = (address: string): string =>
  address.includes(':') ? hash('sha256', address, 'base64url').slice(0, 16) : address;
