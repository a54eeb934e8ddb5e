// Has a release write the stores that upgrade.test.ts opens. The texts are model-written.
// usage: tsx test/upgrade/write-fixture.ts BUILT_CHECKOUT EMPTY_DATABASE_URL test/fixtures/release-VERSION.tar.xz
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { CONTENTS, FORGOTTEN, REPORTS } from './snapshot.ts';

const PAGE_BYTES = 8192;
const SEGMENT_BYTES = 2 ** 24;
const REDO_OFFSET = 40;

const [checkout, databaseUrl, archive] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'fenlei-fixture-'));
const bin = join(checkout, 'bin/fenlei.js');

// The texts without a key have forms that a text analysis may come to read differently.
const NEWS = [
  { text: '山区 发生 地震 ， 房屋 倒塌', labels: ['灾害-地震'] },
  { text: '臺灣東部外海發生地震，震源較淺', labels: ['灾害-地震'] },
  { title: '余震不断', text: '震中附近形成堰塞湖，ＧＰＳ测到地面位移', labels: ['灾害-地震'] },
  { text: '仓库深夜起⽕，消防员\u200b赶到\n现场浓烟滚滚', labels: ['灾害-火灾'] },
  { text: '居民楼起火，消防员救出两人🚒', labels: ['失火'] },
  {
    key: '稿件/1',
    title: '工厂火灾',
    text: '记者获悉，车间起火，浓烟已经散去',
    url: 'https://news.example/1?栏目=社会',
    publishedAt: '2026-03-04T05:06:07.000Z',
    source: '社会.csv',
    metadata: { 版面: 3, tags: ['头条'] },
    labels: ['灾害-火灾'],
  },
  { key: 'crash', text: '高速公路三车追尾，司机受伤', labels: ['车祸'] },
  { key: 'bus', text: '客车侧翻，司机和乘客受伤', labels: ['车祸'] },
  { key: 'advert', text: '全场五折，欢迎选购', labels: [] },
  { key: 'held', text: '县城发生地震，震源很深', labels: ['灾害-地震'], heldOut: true },
  { key: 'early', text: `${FORGOTTEN.beforeSettling} 小区起火`, labels: ['灾害-火灾'] },
  { key: 'late', title: `${FORGOTTEN.sinceSettling}`, text: `${FORGOTTEN.sinceSettling} 地震`, labels: ['灾害-地震'] },
  { key: 'redacted', text: `${FORGOTTEN.redacted} 驾驶货车追尾`, labels: ['车祸'] },
];
const EVENTS = [
  { text: '地震引发火灾', labels: ['地震', '火灾'] },
  { text: '地震造成滑坡', labels: ['地震'] },
  { text: '火灾烧毁山林', labels: ['火灾'] },
];

const site = createServer((request, response) => {
  response.writeHead(request.url === '/news' ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
  response.end(
    `<title>油罐车起火</title><article><p>${'油罐车在隧道内起火，消防员封闭道路，扑灭了明火。'.repeat(8)}</p></article>`,
  );
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const host = `127.0.0.1:${site.address().port}`;

async function serve(store) {
  const never = '3600000';
  const env = {
    ...store,
    FENLEI_SETTLE_PAUSE_MS: never,
    FENLEI_SETTLE_WITHIN_MS: never,
    FENLEI_CRAWL_ALLOW: host,
    FENLEI_CRAWL_DELAY_MS: '0',
  };
  const child = spawn(process.execPath, [bin, 'serve', '--port', '0', '--json'], { env, stdio: ['ignore', 'pipe', 2] });
  process.on('exit', () => child.kill('SIGKILL'));
  const { url } = JSON.parse((await once(createInterface(child.stdout), 'line'))[0]);
  async function ask(query, variables?) {
    const body = JSON.stringify({ query, variables });
    const headers = { 'content-type': 'application/json' };
    const { data, errors } = await (await fetch(`${url}/graphql`, { method: 'POST', headers, body })).json();
    if (errors) throw new Error(errors[0].message);
    return Object.values(data)[0];
  }
  return {
    url,
    ask,
    mutate: (field) => ask(`mutation { ${field} { __typename } }`),
    learn: (name, documents) =>
      ask(
        `mutation ($documents: [DocumentInput!]!) { learn(classifier: "${name}", documents: $documents, labelSeparator: "-") { added } }`,
        { documents },
      ),
    async runJob(field) {
      const { id } = await ask(`mutation { ${field} { id } }`);
      for (; ; await sleep(100)) {
        const { state, error } = await ask(`{ job(id: "${id}") { state error } }`);
        if (state === 'SUCCEEDED') return;
        if (error) throw new Error(error);
      }
    },
    async record(name) {
      const expected = { contents: await ask(CONTENTS), reports: await ask(REPORTS) };
      writeFileSync(join(folder, `${name}.json`), JSON.stringify(expected));
    },
    stop: (signal) => child.kill(signal) && once(child, 'close'),
  };
}

async function writeAndSettle({ mutate, learn, runJob }) {
  await mutate('createClassifier(name: "news", settings: { minConfidence: 0.2, minTermDocuments: 1, alpha: 0.5 })');
  await mutate('createClassifier(name: "事件", settings: { multiLabel: true })');
  await mutate('createClassifier(name: "empty")');
  await learn('news', NEWS);
  await learn('事件', EVENTS);
  await runJob('updateDictionary(classifier: "news", change: { addWords: ["地面位移"], addStopWords: ["记者"] })');
  await mutate('mergeCategories(classifier: "news", from: ["失火"], into: "火灾")');
  await mutate('classify(classifier: "news", documents: [{ text: "商场 起火" }], store: true)');
  await runJob(`crawl(classifier: "news", input: { urls: ["http://${host}/news", "http://${host}/gone"] })`);
  await mutate('forget(classifier: "news", keys: ["early"])');
  for (const name of ['news', '事件']) await runJob(`train(classifier: "${name}")`);
  await runJob('evaluate(classifier: "news", folds: 2)');
  await runJob('tune(classifier: "news", setting: ALPHA, values: [0.5, 1])');
}

async function writeWithoutSettling({ mutate, learn }) {
  await mutate('forget(classifier: "news", keys: ["late"])');
  await learn('news', [
    { key: 'redacted', text: '某人驾驶货车追尾', labels: ['车祸'] },
    { text: '暴雨 引发 洪水 ， 河堤 决口', labels: ['灾害-洪水'] },
    { text: '洪水淹没农田，河堤告急', labels: ['灾害-洪水'] },
  ]);
  await mutate('label(classifier: "news", keys: ["advert"], labels: ["广告"])');
  await mutate('updateCategory(classifier: "news", name: "车祸", newName: "交通事故")');
  await mutate('mergeCategories(classifier: "news", from: ["广告"], into: "交通事故")');
}

const killed = join(folder, 'killed');
let server = await serve({ FENLEI_DATA: killed });
await writeAndSettle(server);
await server.record('stopped');
await server.stop('SIGTERM');
cpSync(killed, join(folder, 'stopped'), { recursive: true });

server = await serve({ FENLEI_DATA: killed });
await writeWithoutSettling(server);
await server.record('killed');
execFileSync(process.execPath, [bin, 'backup', join(folder, 'killed.backup.gz'), '--url', server.url]);
await server.stop('SIGKILL');

server = await serve({ DATABASE_URL: databaseUrl });
await writeAndSettle(server);
await writeWithoutSettling(server);
await server.record('postgres');
await server.stop('SIGKILL');
// Less psql's own commands, so that any client can run it.
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', databaseUrl], {
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
});
writeFileSync(join(folder, 'postgres.sql'), dump.replace(/^\\(un)?restrict .*$/gm, ''));
site.close();

// Postgres never reads its log from before the last checkpoint, nor its template databases. They would be most of the archive.
for (const name of ['stopped', 'killed']) {
  const postgres = join(folder, name, 'postgres');
  const checkpoint = readFileSync(join(postgres, 'global/pg_control')).readUInt32LE(REDO_OFFSET) % SEGMENT_BYTES;
  const log = join(postgres, 'pg_wal/000000010000000000000001');
  writeFileSync(log, readFileSync(log).fill(0, PAGE_BYTES, checkpoint - (checkpoint % PAGE_BYTES)));
}
const omitted = ['*/base/1', '*/base/4', 'server.json'].map((pattern) => `--exclude=${pattern}`);
execFileSync('tar', ['-cJf', archive, '-C', folder, '--sort=name', '--owner=0', '--group=0', ...omitted, '.'], {
  env: { ...process.env, XZ_OPT: '-9' },
});
rmSync(folder, { recursive: true });
