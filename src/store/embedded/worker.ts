import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openPglite } from './pglite.ts';

const TERMINATE = 'X'.charCodeAt(0);

const parent = parentPort as MessagePort;
const database = await openPglite(workerData, (reason) => {
  parent.postMessage({ reason });
  // This ends only the thread. PGlite would swallow an exception, and spin.
  process.exit(1);
});

let queue: Promise<unknown> = Promise.resolve();
const inTurn = (task: () => Promise<unknown>): void => {
  queue = queue.then(task);
};

async function answer(port: MessagePort, request: Uint8Array): Promise<void> {
  if (request[0] === TERMINATE) return;
  const pieces: Uint8Array[] = [];
  await database.execProtocolRawStream(request, { onRawData: (piece) => pieces.push(piece.slice()) });
  // A copy, since a small Buffer shares its memory and could not be transferred.
  const reply = pieces.length === 1 ? pieces[0] : new Uint8Array(Buffer.concat(pieces));
  if (reply.length > 0) port.postMessage(reply, [reply.buffer as ArrayBuffer]);
}

parent.on('message', (port: MessagePort | 'close') => {
  if (port === 'close') return inTurn(() => database.close().finally(() => process.exit(0)));
  // All connections share one session, so each begins by ending what the last one left open.
  inTurn(() => database.exec('ROLLBACK'));
  port.on('message', (request: Uint8Array) => inTurn(() => answer(port, request)));
});
parent.postMessage('ready');
