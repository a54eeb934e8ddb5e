import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';

/** With it set, the tests make their databases on that server rather than embedded. */
export const serverUrl = process.env.TEST_DATABASE_URL;

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'own-'));

export function embeddedStore() {
  const directory = scratchFolder();
  cpSync(join(inject('scratch'), 'template'), directory, { recursive: true });
  return { FENLEI_DATA: directory };
}

export async function onServer(sql, url = serverUrl) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The environment that selects a new, empty store. */
export async function newStore() {
  if (!serverUrl) return embeddedStore();
  const url = new URL(serverUrl);
  url.pathname = `fenlei_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${url.pathname.slice(1)}`);
  return { DATABASE_URL: url.href };
}
