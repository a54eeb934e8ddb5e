import { setFlagsFromString } from 'node:v8';
import type { Config } from '../config.ts';
import { checkExposure } from '../server/access.ts';
import { type Server, startServer } from '../server/server.ts';
import { type RunningServices, startServices } from '../service/start.ts';

export interface App extends Server {
  services: RunningServices;
}

export interface AppOptions {
  /** Without it, only the probes and metrics are served. */
  hasApi: boolean;
  runsJobs: boolean;
}

/** Wires the layers together and starts listening. */
export async function startApp(config: Config, options: AppOptions): Promise<App> {
  checkExposure(config);
  // On a machine with memory to spare, V8 would let garbage pile up to several times what is in use.
  setFlagsFromString('--heap-growing-percent=60');
  const services = await startServices(config, options);
  try {
    const server = await startServer(services, options);
    return { ...server, services, stop: () => server.stop().finally(() => services.stop()) };
  } catch (error) {
    await services.stop();
    throw error;
  }
}
