import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { settle } from '../../src/cli/jobs.ts';
import { writeTable } from '../../src/ingest/files/write-table.ts';
import { IMPORT_MODES } from '../../src/ingest/importer.ts';
import { createSchema } from '../../src/resolvers/schema.ts';
import { printTable, whole } from '../report.ts';
import { Served } from '../served.ts';
import { withStore } from '../stores.ts';
import { Generator } from './generator.ts';
import { createClassifier, NAME, SAMPLE } from './ledger.ts';
import { CAPPED } from './limits.ts';

const REQUESTS = 20_000;
const REQUESTS_A_CLASSIFIER = 500;
const HANG_MS = 10_000;
const INTERNAL = /INTERNAL_SERVER_ERROR|The job failed/;

function nextRequest(generator: Generator, backup: Buffer): { path: string; body: Buffer } {
  if (generator.chance(0.02)) return { path: '/restore', body: generator.damage(backup) };
  if (generator.chance(0.3)) {
    const { name, bytes } = generator.file();
    return {
      path: `/upload?${new URLSearchParams({ classifier: NAME, name, mode: generator.pick(IMPORT_MODES) })}`,
      body: bytes,
    };
  }
  const body = Buffer.from(generator.operation());
  return { path: '/graphql', body: generator.chance(0.15) ? generator.damage(body) : body };
}

/** Sends generated requests and files, and counts the answers by their code. */
export function tryFuzz(): Promise<boolean> {
  return withStore('embedded', async (store) => {
    const served = await Served.start(store, CAPPED);
    const { client, url } = served;
    const sheet = new PassThrough();
    const [workbook] = await Promise.all([
      buffer(sheet),
      writeTable({ columns: ['text', 'label'], rows: [{ text: SAMPLE[0].text, label: '地震' }] }, 'xlsx', sheet),
    ]);
    const generator = new Generator(createSchema('UTC'), workbook);
    await createClassifier(client);
    const backup = await buffer((await client.send('/backup')).body);

    const counts = new Map<string, number>();
    let faults = 0;
    for (let sent = 1; sent <= REQUESTS; sent++) {
      const { path, body } = nextRequest(generator, backup);
      const answer = await fetch(url + path, {
        method: 'POST',
        body: new Uint8Array(body),
        headers: { 'content-type': 'application/json' },
        signal: AbortSignal.timeout(HANG_MS),
      })
        .then((response) => response.text())
        .catch(() => undefined);
      const code = answer === undefined ? 'no answer' : (/"code":"(\w+)"/.exec(answer)?.[1] ?? 'answered');
      counts.set(code, (counts.get(code) ?? 0) + 1);
      if (answer === undefined || INTERNAL.test(answer)) {
        if (++faults <= 10) console.error(`${path} ${String(body).slice(0, 1500)}\n${answer?.slice(0, 300)}`);
        if (faults > 100) break;
      }
      const handle = /"(?:id|key|cursor|endCursor)":"([\w-]+)"/.exec(answer ?? '')?.[1];
      if (handle && generator.seen.push(handle) > 50) generator.seen.shift();

      if (sent % REQUESTS_A_CLASSIFIER > 0) continue;
      await settle(client, NAME);
      const [{ differences }] = await client.json<{ differences: unknown[] }[]>(`/check?classifier=${NAME}`);
      faults +=
        differences.length +
        Number(INTERNAL.test(JSON.stringify(await client.classifier(NAME, 'jobs(first: 1000) { error }'))));
      await client.query('mutation ($name: String!) { deleteClassifier(name: $name) }', { name: NAME });
      await createClassifier(client);
      await settle(client, NAME);
    }
    const rows = [...counts]
      .sort((left, right) => right[1] - left[1])
      .map(([answer, count]) => ({ answer, requests: whole(count) }));
    printTable(`Generated requests and files (the server's peak: ${whole(served.megabytes('VmHWM'))} MB)`, [
      ...rows,
      { answer: 'crashes, hangs, internal errors and wrong counts', requests: faults },
    ]);
    await served.stop();
    return faults === 0;
  });
}
