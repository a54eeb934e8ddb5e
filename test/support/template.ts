import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/store/database.ts';

/** Migrates one embedded store, which every test file then copies. */
export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'fenlei-test-'));
  const options = { dataDirectory: join(scratch, 'template'), poolSize: 1, onError: console.error };
  await (await openDatabase(options)).close();
  provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
