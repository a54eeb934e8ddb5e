import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../src/engine/errors.ts';
import { freeBytes } from '../../src/store/embedded/disk.ts';
import { printTable } from '../report.ts';
import { classifyMutation, fenlei, LEARN, Served } from '../served.ts';
import { type Store, withStore } from '../stores.ts';
import { auditInto, createClassifier, isClean, Ledger, NAME, SAMPLE } from './ledger.ts';

const PATIENCE_MS = 90_000;
const MEGABYTE = 2 ** 20;

/** What `work` fails with, or how it did not. */
const failureOf = (work: Promise<unknown>): Promise<string> =>
  Promise.race([work.then(() => 'succeeded', messageOf), sleep(PATIENCE_MS, 'hung', { ref: false })]);
const namesFullDisk = async (work: Promise<unknown>): Promise<boolean> => /disk is full/.test(await failureOf(work));

async function learnUntilRefused({ client }: Served): Promise<void> {
  for (let round = 0; round < 100; round++) {
    const documents = SAMPLE.slice(0, 50).map(({ text }, at) => ({ text: `${round} ${at} ${text.repeat(20)}` }));
    await client.query(LEARN, { name: 'bulk', documents: documents.map((own) => ({ ...own, labels: ['甲'] })) });
  }
}

async function runOutOfSpace(store: Store): Promise<Record<string, boolean>> {
  const filler = join(store.directory, 'filler');
  const fill = (left: number): void =>
    writeFileSync(filler, Buffer.alloc(Math.max(0, freeBytes(store.directory) - left)), { flag: 'a' });
  const check = (): Promise<unknown> => fenlei('check', '--data', store.directory);
  const results: Record<string, boolean> = {};

  fill(2 * MEGABYTE);
  results['a first start names the cause'] = await namesFullDisk(check());
  rmSync(filler);

  const served = await Served.start(store);
  const status = async (): Promise<string> =>
    ((await (await fetch(`${served.url}/readyz`)).json()) as { status: string }).status;
  const classify = (): Promise<unknown> =>
    served.client.query(classifyMutation('outcome'), { name: NAME, documents: [{ text: '地震' }] });
  const ledger = new Ledger(0);
  for (const name of [NAME, 'bulk']) await createClassifier(served.client, name);
  for (let write = 0; write < 20; write++) await ledger.write(served.client);
  await classify();

  fill(2 * MEGABYTE);
  results['learn names the cause'] = await namesFullDisk(learnUntilRefused(served));
  fill(0);
  results['so do small writes, with no byte free'] = await namesFullDisk(
    (async () => {
      for (let write = 0; write < 1000; write++) await ledger.write(served.client);
    })(),
  );
  results['/readyz names it'] = (await status()) === 'disk full';
  results['classify goes on'] = (await failureOf(classify())) === 'succeeded';

  rmSync(filler);
  for (let waited = 0; waited < PATIENCE_MS && (await status()) !== 'ok'; waited += 200) await sleep(200);
  const audit = { lost: 0, halved: 0, differences: 0 };
  await auditInto(audit, served.client, [ledger]);
  await ledger.write(served.client);
  results['it recovers by itself, with nothing lost'] = isClean(audit);

  await served.stop('SIGKILL');
  fill(0);
  // With little to replay, a recovery fits in the room that the files it deletes leave.
  results['recovery from a crash succeeds or names the cause'] = /^succeeded$|disk is full/.test(
    await failureOf(check()),
  );
  rmSync(filler);
  results['and succeeds once there is room'] = (await failureOf(check())) === 'succeeded';
  return results;
}

/** Fills a small file system under the embedded store. */
export function tryFullDisk(): Promise<boolean> {
  return withStore('embedded', async (store) => {
    if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=120m', 'tmpfs', store.directory]).status !== 0) {
      console.error('The full disk was not tried: it needs the right to mount a tmpfs.');
      return true;
    }
    try {
      const results = Object.entries(await runOutOfSpace(store));
      printTable(
        'A full disk',
        results.map(([expected, holds]) => ({ expected, result: holds ? 'yes' : 'no' })),
      );
      return results.every(([, holds]) => holds);
    } finally {
      spawnSync('umount', ['--lazy', store.directory]);
    }
  });
}
