import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DirectoryBusy, isDirectoryLocked } from '../store/embedded/directory-lock.ts';
import { findServer, type ServerAddress, withdrawServer } from './server-file.ts';

const WAIT_MS = 100;
const SILENT_WAITS = 10;

async function isListening({ url }: ServerAddress): Promise<boolean> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port || 80), hostname.replace(/^\[|\]$/g, ''));
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Calls `open` once the data directory is free, or `share` with the address of the server that holds it. */
export async function takeTurn<T>(
  directory: string,
  open: () => Promise<T>,
  share: (address: ServerAddress) => T,
): Promise<T> {
  for (let waits = 0, refusals = 0; ; waits++) {
    if (isDirectoryLocked(directory)) {
      const address = findServer(directory);
      // A killed server's address stays until whoever holds the lock withdraws it, which is soon.
      if (address && ((await isListening(address)) || ++refusals > SILENT_WAITS)) return share(address);
    } else {
      withdrawServer(directory);
      try {
        return await open();
      } catch (error) {
        if (!(error instanceof DirectoryBusy)) throw error;
      }
    }
    if (waits === SILENT_WAITS) console.error(`Waiting for another command to finish with ${directory}.`);
    await sleep(WAIT_MS);
  }
}
