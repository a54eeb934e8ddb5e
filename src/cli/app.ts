import { setFlagsFromString } from 'node:v8';
import type { Config } from '../config.ts';
import { checkExposure } from '../server/access.ts';
import { type Server, type ServerOptions, startServer } from '../server/server.ts';
import { type RunningServices, type ServiceOptions, startServices } from '../service/start.ts';

export interface App extends Server {
  services: RunningServices;
}

export type AppOptions = ServerOptions & ServiceOptions;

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
