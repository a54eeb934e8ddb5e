// Plain JavaScript with no dependencies, because it also runs on a fresh clone.
//   node scripts/build.js            builds
//   node scripts/build.js --ready    installs what is missing, and builds if a source has changed
//   node scripts/build.js --prepare  for npm's `prepare`, which may run without the build's tools
import { execFileSync, execSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = 'dist/.built';
const SOURCES = ['src', 'web', 'prisma', 'package-lock.json', 'tsconfig.json'];
const REMOVE = { recursive: true, force: true, maxRetries: 20 };

function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(0, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

const isStale = () => Math.max(...SOURCES.map(changedAt)) > changedAt(STAMP);
const hasTools = () => existsSync('node_modules/typescript') && existsSync('node_modules/vite');

function npm(command) {
  // An install from a git address passes down its --global, and its --allow-scripts, which a project refuses.
  const env = { ...process.env, FENLEI_INSTALLING: '1', npm_config_global: 'false', npm_config_location: 'project' };
  delete env.npm_config_allow_scripts;
  execSync(`npm ${command} --prefix . --loglevel=error`, { stdio: ['ignore', 2, 2], env });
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
  rmSync('dist', REMOVE);
  run('prisma/build/index.js', 'generate');
  run('typescript/bin/tsc');
  run('vite/bin/vite.js', 'build', 'web');
  writeFileSync(STAMP, '');
}

/**
 * Before npm 12, `npm install --global git+…` replaces the package's folder with a link to a temporary clone, and
 * then deletes the clone. Returns that folder, if this is such a clone. No dependency is being unpacked there
 * meanwhile only because package.json bundles one: npm unpacks a package that has a bundle before all others.
 */
function misdirectedFolder() {
  const folder = join(
    process.env.npm_config_global_prefix ?? '',
    process.platform === 'win32' ? '' : 'lib',
    'node_modules/fenlei',
  );
  const isLinked = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() && existsSync(folder);
  return basename(process.cwd()).startsWith('git-clone') && isLinked && realpathSync(folder) === process.cwd()
    ? folder
    : undefined;
}

function prepare() {
  const folder = misdirectedFolder();
  if (folder) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
  if (!hasTools()) npm('ci --include=dev --ignore-scripts');
  build();
}

function getReady() {
  const hasNewLock = changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json') + 5000;
  if (!hasTools() || hasNewLock) npm('ci --include=dev');
  if (!existsSync('node_modules/nodejieba/build/Release/nodejieba.node')) npm('rebuild nodejieba');
  if (isStale()) build();
}

if (process.argv.includes('--ready')) getReady();
else if (!process.argv.includes('--prepare')) build();
else if (!process.env.FENLEI_INSTALLING && isStale()) prepare();
