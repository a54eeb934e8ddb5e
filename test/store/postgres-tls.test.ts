import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { connectToServer } from '../../src/store/postgres/server.ts';
import { freePort, isInstalled, sharedFolder } from '../support/postgres.ts';
import { serverUrl } from '../support/store.ts';

const IS_ENCRYPTED = 'SELECT ssl::text FROM pg_stat_ssl WHERE pid = pg_backend_pid()';

describe.runIf(serverUrl && isInstalled('psql') && isInstalled('openssl'))('a server with a private authority', () => {
  let folder: string;
  let port: number;
  const control = (action) =>
    execFileSync('scripts/postgres.sh', [action, join(folder, 'data'), String(port)], { stdio: 'ignore' });
  const address = (host, query) => `postgresql://postgres@${host}:${port}/postgres?${query.replace('@', `${folder}/`)}`;
  const outcome = (url) =>
    connectToServer(url, { poolSize: 1 }).then(
      async ({ pool }) => (await pool.query(IS_ENCRYPTED).finally(() => pool.end())).rows[0].ssl,
      () => 'refused',
    );

  beforeAll(async () => {
    [folder, port] = [sharedFolder(), await freePort()];
    const certify = (name, extra = '') =>
      execFileSync(
        'openssl',
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.crt${extra}`.split(
          ' ',
        ),
        { cwd: folder, stdio: 'ignore' },
      );
    certify('ours');
    certify('other');
    certify('localhost', ' -CA ours.crt -CAkey ours.key -addext subjectAltName=DNS:localhost');
    control('start');
    control('stop');
    const { uid, gid } = statSync(join(folder, 'data'));
    chownSync(join(folder, 'localhost.key'), uid, gid);
    chmodSync(join(folder, 'localhost.key'), 0o600);
    writeFileSync(join(folder, 'data/pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');
    appendFileSync(
      join(folder, 'data/postgresql.conf'),
      `ssl = on\nssl_cert_file = '../localhost.crt'\nssl_key_file = '../localhost.key'\n`,
    );
    control('start');
  });
  afterAll(() => {
    control('stop');
    rmSync(folder, { recursive: true });
  });

  test.each([
    ['127.0.0.1', 'connect_timeout=10', 'true'],
    ['127.0.0.1', 'sslmode=disable', 'refused'],
    ['127.0.0.1', 'sslmode=allow', 'true'],
    ['127.0.0.1', 'sslmode=require', 'true'],
    ['127.0.0.1', 'sslmode=require&sslrootcert=@ours.crt', 'true'],
    ['127.0.0.1', 'sslmode=require&sslrootcert=@other.crt', 'refused'],
    ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=@ours.crt', 'true'],
    ['127.0.0.1', 'sslmode=verify-full&sslrootcert=@ours.crt', 'refused'],
    ['localhost', 'sslmode=verify-full&sslrootcert=@ours.crt', 'true'],
    ['localhost', 'sslmode=verify-full', 'refused'],
    ['localhost', 'sslmode=verify-ca', 'refused'],
    ['localhost', 'sslmode=required', 'refused'],
  ])('answers %s?%s as psql does', async (host, query, expected) => {
    const url = address(host, query);
    const psql = spawnSync('psql', ['-XAtc', IS_ENCRYPTED, url], { encoding: 'utf8' }).stdout.trim() || 'refused';
    expect({ psql, fenlei: await outcome(url) }).toEqual({ psql: expected, fenlei: expected });
  });

  test("sslrootcert=system trusts the system's authorities, and checks the name", async ({ onTestFinished }) => {
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await outcome(address('localhost', 'sslrootcert=system'))).toBe('refused');
    vi.stubEnv('SSL_CERT_FILE', join(folder, 'ours.crt'));
    expect(await outcome(address('localhost', 'sslrootcert=system'))).toBe('true');
    expect(await outcome(address('127.0.0.1', 'sslrootcert=system'))).toBe('refused');
  });
});
