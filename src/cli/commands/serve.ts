import { readConfig } from '../../config.ts';
import { UserError } from '../../engine/errors.ts';
import { hasKeys } from '../../server/access.ts';
import { offerSample } from '../../service/sample.ts';
import { findLibraryFault } from '../../service/threads/segment-library.ts';
import { type App, startApp } from '../app.ts';
import { printJson } from '../output.ts';
import { publishServer, type ServerAddress, withdrawServer } from '../server-file.ts';
import { takeTurn } from '../take-turn.ts';

interface ServeOptions {
  data?: string;
  host?: string;
  port?: string;
  sample?: boolean;
  worker?: boolean;
  json?: boolean;
}

const GRACE_MS = 25_000;

/** Runs `begin`, and stops the app if that fails, or once it is done and a signal has come. */
async function runUntilSignalled(
  { services, stop }: App,
  begin: () => unknown,
  onStopping?: () => void,
): Promise<void> {
  const { log } = services.telemetry;
  const signalled = new Promise<void>((resolve) => {
    // `on` and not `once`: npm passes a terminal's signal on, so the same one can arrive twice.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  }).then(() => {
    log.info('stopping');
    setTimeout(() => process.exit(1), GRACE_MS).unref();
  });
  const fault = findLibraryFault();
  if (fault) log.error(fault);
  try {
    await begin();
    await signalled;
  } finally {
    onStopping?.();
    await stop();
  }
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

  let isLoadingSample = sample;
  const findDelay = (): string | undefined => (isLoadingSample ? 'loading the sample' : undefined);
  const open = (): Promise<App> => startApp(config, { hasApi: true, runsJobs: worker, findDelay });
  const refuseShared = ({ url }: ServerAddress): never => {
    throw new UserError(
      'UNAVAILABLE',
      `Another Fenlei process is using ${directory}, and serves it at ${url}. Stop it, or pass another --data.`,
    );
  };
  const app = await (directory ? takeTurn(directory, open, refuseShared) : open());
  async function begin(): Promise<void> {
    if (directory) publishServer(directory, { url: app.url, key: app.localKey });
    if (sample) await offerSample(app.services, { waitForSettle: worker });
    isLoadingSample = false;
    if (json) printJson({ url: app.url });
    else console.log(greeting(app.url, sample, hasKeys(config)));
  }
  await runUntilSignalled(app, begin, () => directory && withdrawServer(directory));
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
  await runUntilSignalled(app, () =>
    json
      ? printJson({ url: app.url })
      : console.log(`The worker is waiting for jobs. Its probes and metrics are at ${app.url}`),
  );
}
