import { setTimeout as sleep } from 'node:timers/promises';
import { readConfig } from '../../src/config.ts';
import { printTable, type Row, whole } from '../report.ts';
import { LEARN, Served } from '../served.ts';
import { withStore } from '../stores.ts';
import { createClassifier, NAME } from './ledger.ts';

const DOCUMENTS = 8;
const LONGEST_STALL_MS = 750;
const SENTENCES = ['地震造成房屋倒塌，救援队连夜赶到现场。', '仓库深夜起火，消防员两小时后扑灭明火。'];
const classify = (fields: string, options = ''): string =>
  `mutation ($name: String!, $documents: [TextInput!]!) { classify(classifier: $name, documents: $documents ${options}) { ${fields} } }`;

/** With documents at the length limit, how long each request takes, and how long it holds up a short one. */
export function tryLongTexts(): Promise<boolean> {
  return withStore('embedded', async (store) => {
    const length = readConfig({}).maxDocumentCharacters - 10;
    const served = await Served.start(store, { FENLEI_SETTLE_PAUSE_MS: '3600000', FENLEI_SETTLE_WITHIN_MS: '3600000' });
    const { client } = served;
    const name = NAME;
    await createClassifier(client);
    const documents = Array.from({ length: DOCUMENTS }, (_, at) => ({
      text: `${at}${''.padEnd(length, SENTENCES[at % 2])}。泥石流`,
    }));
    await client.query(LEARN, { name, documents: documents.map((document) => ({ ...document, labels: ['地震'] })) });
    const requests: Record<string, () => Promise<unknown>> = {
      evidence: () => client.query(classify('evidence { word }'), { name, documents }),
      contexts: () => client.classifier(name, 'term(text: "泥石流") { contexts { before } }'),
      segment: () => client.classifier(name, 'segment(text: $text)', '$text: String!', documents[0]),
    };
    // BAYES needs both the main thread and a segmenting one.
    const askShort = (): Promise<unknown> =>
      client.query(classify('outcome', 'method: BAYES'), { name, documents: [{ text: SENTENCES[0] }] });
    await askShort();
    await client.query(classify('outcome'), { name, documents: [{ text: SENTENCES[0] }] });

    const rows: Row[] = [];
    let hasPassed = true;
    for (const [request, send] of Object.entries(requests)) {
      const start = performance.now();
      let milliseconds = 0;
      let stall = 0;
      const sent = send().finally(() => {
        milliseconds = performance.now() - start;
      });
      for (; !milliseconds; await sleep(10)) {
        const asked = performance.now();
        await askShort();
        stall = Math.max(stall, performance.now() - asked);
      }
      await sent;
      hasPassed &&= stall < LONGEST_STALL_MS;
      rows.push({ request, ms: whole(milliseconds), 'slowest short request, ms': whole(stall) });
    }
    printTable(`${DOCUMENTS} documents at the length limit`, rows);
    await served.stop('SIGKILL');
    return hasPassed;
  });
}
