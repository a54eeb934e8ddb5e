import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { onServer } from './store.ts';

export const uniqueName = () => `fenlei_test_${randomUUID().slice(0, 8)}`;

export const changed = (url, changes) => Object.assign(new URL(url), changes).href;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A folder that the user postgres can read, unlike the tests' own. */
export function sharedFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fenlei-test-'));
  chmodSync(folder, 0o755);
  return folder;
}

export function isInstalled(program) {
  try {
    execFileSync(program, ['--help'], { stdio: 'ignore' });
    return true;
  } catch (error) {
    return error.code !== 'ENOENT';
  }
}

/** The same database through PgBouncer in transaction mode, which takes its server sessions in turn. */
export async function throughPgBouncer(url) {
  const { hostname, port: serverPort, username, password } = new URL(url);
  const [folder, port] = [sharedFolder(), await freePort()];
  writeFileSync(
    join(folder, 'ini'),
    `[databases]
* = host=${hostname} port=${serverPort || 5432} user=${username} ${password && `password=${password}`}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
`,
  );
  const user = process.getuid() === 0 ? ['--user', 'postgres'] : [];
  const child = spawn('pgbouncer', [...user, join(folder, 'ini')], { stdio: 'ignore' });
  onTestFinished(() => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  });
  const pooled = changed(url, { host: `127.0.0.1:${port}` });
  await expect.poll(() => onServer('SELECT 1', pooled)).toBeDefined();
  await Promise.all([1, 2, 3].map(() => onServer('SELECT pg_sleep(0.1)', pooled)));
  return pooled;
}

/** The same database through a relay whose connections can be cut or silenced. */
export async function throughRelay(url) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  let state = 'up';
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => {}));
    if (state === 'down') socket.destroy();
    if (state !== 'up') return;
    const upstream = connect(Number(port || 5432), hostname).on('error', () => {});
    sockets.add(upstream);
    socket.pipe(upstream).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: changed(url, { host: `127.0.0.1:${server.address().port}` }),
    cut() {
      state = 'down';
      for (const socket of sockets) socket.destroy();
    },
    /** Neither end is told, and these connections never speak again. */
    silence() {
      state = 'silent';
      for (const socket of sockets) socket.unpipe().pause();
    },
    restore() {
      state = 'up';
    },
  };
  onTestFinished(() => {
    relay.cut();
    server.close();
  });
  return relay;
}
