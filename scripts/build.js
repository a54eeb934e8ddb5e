// Plain JavaScript with no dependencies, because it also runs on a fresh clone.
//   node scripts/build.js             builds
//   node scripts/build.js --if-stale  first installs what is missing, and builds only if a source has changed
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/.built';
const SOURCES = ['src', 'web', 'prisma/schema.prisma', 'package-lock.json', 'tsconfig.json'];

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(0, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

function install(flags) {
  // An install from a git address passes its own --global down, and leaves out the tools that the build needs.
  const env = { ...process.env, FENLEI_INSTALLING: '1', npm_config_global: 'false', npm_config_location: 'project' };
  execSync(`npm ci --include=dev --prefix . --loglevel=error ${flags}`, { stdio: ['ignore', 2, 2], env });
}

function run(tool, ...args) {
  // `prisma generate` would download a schema engine that it never runs; naming any file stops that.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  try {
    execFileSync(process.execPath, [join('node_modules', tool), ...args], { env, stdio: 'pipe' });
  } catch (error) {
    console.error(`${error.stdout}${error.stderr}`);
    process.exit(1);
  }
}

function build() {
  console.error('Building Fenlei…');
  rmSync('dist', { recursive: true, force: true });
  run('prisma/build/index.js', 'generate');
  run('typescript/bin/tsc');
  if (existsSync('web/index.html')) run('vite/bin/vite.js', 'build', 'web');
  writeFileSync(STAMP, '');
}

const hasTools = existsSync('node_modules/typescript');
if (process.argv.includes('--if-stale')) {
  if (!hasTools || changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json') + 5000) install('');
  if (Math.max(...SOURCES.map(changedAt)) > changedAt(STAMP)) build();
} else if (!process.env.FENLEI_INSTALLING) {
  if (!hasTools) install('--ignore-scripts');
  build();
}
