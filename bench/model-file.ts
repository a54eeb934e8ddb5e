import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel } from '../src/model/node.ts';
import { packagePath } from '../src/package-root.ts';
import { cpuTimed, printTable, quantile, type Row, whole } from './report.ts';
import type { Run } from './run.ts';
import { fenlei } from './served.ts';
import { withStore } from './stores.ts';

const STARTS = 9;
const ANSWER = `import { loadModel } from 'fenlei/model';
  (await loadModel(process.argv[1])).classify('仓库深夜起火，消防员赶到现场');`;
// The clock starts with the process.
const REPORT = `const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(JSON.stringify([performance.now(), (userCPUTime + systemCPUTime) / 1000, maxRSS / 1024]));`;

/** The medians of new processes that run `script`: milliseconds by the clock and of CPU time, and peak megabytes. */
function timeStarts(script: string, path: string): string[] {
  const args = ['--input-type=module', '-e', `${script}${REPORT}`, path];
  const starts: number[][] = Array.from({ length: STARTS }, () =>
    JSON.parse(execFileSync(process.execPath, args, { cwd: packagePath('.'), encoding: 'utf8' })),
  );
  return [0, 1, 2].map((figure) =>
    whole(
      quantile(
        starts.map((start) => start[figure]),
        0.5,
      ),
    ),
  );
}

/** LINEAR's model file: its size, its first answer in a new process, and its rate. */
export async function benchModelFile(run: Run): Promise<void> {
  const rows: Row[] = [];
  for (const corpus of run.among('cec', 'sogou', 'thucnews', 'taipei')) {
    await withStore('embedded', async ({ directory }) => {
      const [data, path] = [join(directory, 'data'), join(directory, 'model.fenlei')];
      await fenlei('import', corpus, run.path(corpus, 'train'), '--data', data);
      await fenlei('export-model', corpus, '--output', path, '--data', data);
      const [clock, cpu, megabytes] = timeStarts(ANSWER, path);
      const [model, test] = [await loadModel(path), run.read(corpus, 'test')];
      const [, seconds] = cpuTimed(() => test.map((example) => model.classify(example, { first: 3 })));
      rows.push({
        corpus,
        'file, MB': (statSync(path).size / 1e6).toFixed(1),
        'first answer, ms': clock,
        'its CPU time, ms': cpu,
        'Node alone, CPU ms': timeStarts('', path)[1],
        'peak memory, MB': megabytes,
        'documents a CPU second': whole(test.length / seconds),
      });
    });
  }
  printTable('Model files', rows);
}
