import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import type { ImportReport } from '../import-report.ts';
import { type ImportHost, importPath } from './import-path.ts';
import { fromOutcome, type HostCall, type Outcome, toOutcome, type UploadTask } from './messages.ts';

export default function importUpload({ request, config, calls }: UploadTask): Promise<Outcome<ImportReport>> {
  const remote =
    <Result>(method: keyof ImportHost) =>
    async (argument?: unknown): Promise<Result> => {
      const { port1, port2: reply } = new MessageChannel();
      calls.postMessage({ method, argument, reply } satisfies HostCall, [reply]);
      const [outcome] = await once(port1, 'message');
      port1.close();
      return fromOutcome(outcome);
    };
  const host: ImportHost = {
    describe: remote('describe'),
    create: remote('create'),
    allowSeveralLabels: remote('allowSeveralLabels'),
    learn: remote('learn'),
    store: remote('store'),
    extractArticle: remote('extractArticle'),
  };
  return toOutcome(() => importPath(request, config, host));
}
