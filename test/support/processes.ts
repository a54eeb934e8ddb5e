import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { apiAt } from './api.ts';

const BIN = resolve('bin/fenlei.js');
const inherited = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(FENLEI_|DATABASE_URL)/.test(name)),
);

/** Runs a command. Its process is the promise's `child`. */
export function fenlei(args, environment = {}, input = '') {
  let child: ChildProcess;
  const ended = new Promise((done) => {
    child = execFile(
      process.execPath,
      [BIN, ...args],
      { env: { ...inherited, ...environment } },
      (error, stdout, stderr) => done({ status: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
  return Object.assign(ended, { child });
}

/** Starts `serve` or `worker` as a process that ends with the test. */
export async function launch(args, environment) {
  const child = spawn(process.execPath, [BIN, ...args, '--port', '0', '--json'], {
    env: { ...inherited, ...environment },
  });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  const exited = once(child, 'close');
  const stop = async (signal) => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop('SIGKILL'));
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(() => Promise.reject(new Error(log))),
  ]);
  const { url } = JSON.parse(line);
  return { ...apiAt(() => url), url, stop, pid: child.pid, log: () => log };
}
