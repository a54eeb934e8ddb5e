import { once } from 'node:events';
import { readConfig } from '../../config.ts';
import { UserError } from '../../engine/errors.ts';
import { hasKeys } from '../../server/access.ts';
import { offerSample } from '../../service/sample.ts';
import { isDirectoryLocked } from '../../store/embedded/directory-lock.ts';
import { type App, startApp } from '../app.ts';
import { printJson } from '../output.ts';
import { publishServer, withdrawServer } from '../server-file.ts';

interface ServeOptions {
  data?: string;
  host?: string;
  port?: string;
  sample?: boolean;
  worker?: boolean;
  json?: boolean;
}

const GRACE_MS = 25_000;

async function runUntilSignalled({ services, stop }: App, beforeStopping?: () => void): Promise<void> {
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  // npm passes a terminal's signal on, so the same one can arrive twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  services.telemetry.log.info('stopping');
  setTimeout(() => process.exit(1), GRACE_MS).unref();
  beforeStopping?.();
  await stop();
}

function greeting(url: string, hasSample: boolean, needsKey: boolean): string {
  const query = hasSample
    ? 'mutation { classify(classifier: "sample", documents: [{text: "仓库深夜起火，消防员两小时后扑灭明火"}]) { category { name } confidence } }'
    : '{ classifiers { name documentCount } }';
  const key = needsKey ? ' -H "Authorization: Bearer $FENLEI_KEY"' : '';
  return [
    `Fenlei is listening on ${url}`,
    `  Explorer  ${url}/`,
    `  GraphiQL  ${url}/graphql`,
    ...(hasSample ? ['The "sample" classifier holds model-written reports, for trying things out.'] : []),
    'Try:',
    `  curl ${url}/graphql${key} -H 'Content-Type: application/json' -d '${JSON.stringify({ query })}'`,
  ].join('\n');
}

export async function serve({ data, host, port, sample = false, worker = true, json }: ServeOptions): Promise<void> {
  const config = readConfig(process.env, { data, host, port });
  const directory = config.databaseUrl ? undefined : config.data;
  if (directory && !worker)
    throw new UserError(
      'BAD_USER_INPUT',
      '--no-worker needs DATABASE_URL: on the embedded database, no other process could run the jobs.',
    );
  if (directory && !isDirectoryLocked(directory)) withdrawServer(directory);

  const app = await startApp(config, { hasApi: true, runsJobs: worker });
  const stopped = runUntilSignalled(app, () => directory && withdrawServer(directory));
  if (directory) publishServer(directory, { url: app.url, key: app.localKey });
  if (sample) await offerSample(app.services, { waitForSettle: worker });
  if (json) printJson({ url: app.url });
  else console.log(greeting(app.url, sample, hasKeys(config)));
  await stopped;
}

export async function worker({ host, port, json }: ServeOptions): Promise<void> {
  // Any free port by default, so that a worker can run beside a server.
  const config = readConfig(process.env, { host, port: port ?? '0' });
  if (!config.databaseUrl)
    throw new UserError(
      'BAD_USER_INPUT',
      'A worker needs DATABASE_URL. On the embedded database, "fenlei serve" runs the jobs itself.',
    );
  const app = await startApp(config, { hasApi: false, runsJobs: true });
  const stopped = runUntilSignalled(app);
  if (json) printJson({ url: app.url });
  else console.log(`The worker is waiting for jobs. Its probes and metrics are at ${app.url}`);
  await stopped;
}
