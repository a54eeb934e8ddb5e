import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../../src/package-root.ts';
import { printTable, type Row, whole } from '../report.ts';

const INTERRUPTIONS = 5;
const CATEGORIES = 1000;
const MOST_SLOWDOWN = 2;

interface Ending {
  status: number | string;
  milliseconds: number;
}

/** Runs a command on a data directory, with Ctrl-C once `interruption` resolves. */
function run(data: string, args: string[], interruption?: Promise<unknown>): Promise<Ending> {
  const start = performance.now();
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [packagePath('bin/fenlei.js'), ...args, '--data', data],
      { timeout: 180_000, killSignal: 'SIGKILL' },
      (error) => resolve({ status: error?.code ?? error?.signal ?? 0, milliseconds: performance.now() - start }),
    );
    interruption?.then(() => child.kill('SIGINT'));
  });
}

/** Commands that open a directory themselves: interrupted, started together, and on many categories. */
export async function tryCommands(): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), 'fenlei-faults-'));
  const data = join(folder, 'data');
  const reports = readFileSync(packagePath('sample/reports.jsonl'), 'utf8').trim().split('\n');
  function writeCorpus(documents: number, categories: number): string {
    const path = join(folder, `${documents}-${categories}.jsonl`);
    const row = (_: unknown, at: number): string =>
      JSON.stringify({ text: `${at} ${JSON.parse(reports[at % reports.length]).text}`, label: `类${at % categories}` });
    writeFileSync(path, Array.from({ length: documents }, row).join('\n'));
    return path;
  }
  const rows: Row[] = [];
  function record(name: string, endings: Ending[], expected: number): boolean {
    const statuses = endings.map(({ status }) => status);
    const slowest = Math.max(...endings.map(({ milliseconds }) => milliseconds));
    rows.push({ case: name, statuses: statuses.join(' '), 'slowest, ms': whole(slowest) });
    return statuses.every((status) => status === expected);
  }

  try {
    const imports = [
      await run(data, ['import', 'few', writeCorpus(2000, 100)]),
      await run(data, ['import', 'many', writeCorpus(2000, CATEGORIES)]),
    ];
    const [few, many] = [await run(data, ['check', 'few']), await run(data, ['check', 'many'])];

    const large = writeCorpus(100_000, 5);
    const interrupted: Ending[] = [];
    for (let round = 0; round < INTERRUPTIONS; round++)
      interrupted.push(await run(data, ['import', 'large', large], sleep(few.milliseconds * (1 + round / 2))));

    const short = [['list'], ['check'], ['backup', join(folder, 'backup.gz')], ['keywords', 'few'], ['list']];
    const together = await Promise.all(short.map((args) => run(data, args)));
    const verdicts = [
      record('import', imports, 0),
      record('check, 100 categories', [few], 0),
      record('check, 1,000 categories', [many], 0) && many.milliseconds < MOST_SLOWDOWN * few.milliseconds,
      record('Ctrl-C during an import', interrupted, 130),
      record('started together, with a settle due', together, 0),
    ];
    printTable('Commands on a data directory', rows);
    return verdicts.every(Boolean);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
