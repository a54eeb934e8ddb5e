import { buffer as readAll } from 'node:stream/consumers';
import { UserError } from '../../engine/errors.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { ReadEvent, Row } from '../../ingest/files/read-documents.ts';
import type { Client, ServerLimits } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import type { FileOptions } from '../files.ts';
import { percent, plain, plural, printJson, printTable, withProgress } from '../output.ts';
import { isDataFile, isSameFile } from '../paths.ts';
import { writeWhole } from '../write-whole.ts';

interface ClassifyOptions extends StoreOptions, FileOptions {
  file?: string;
  output?: string;
  method: string;
  minConfidence?: number;
}

interface Answer {
  outcome: string;
  categories: { name: string }[];
  confidence: number;
  scores: { category: { name: string }; probability: number }[];
  evidence: { word: string; weight: number }[];
}

/** A row of the input, with its answer unless it could not be read. */
type Answered = Extract<ReadEvent, { kind: 'document' | 'problem' }> & { answer?: Answer };

const BATCH_CHARACTERS = 1_000_000;
const BRIEF = 'outcome categories { name } confidence';
const FULL = `${BRIEF} scores { category { name } probability } evidence { word weight }`;

async function ask(
  client: Client,
  name: string,
  documents: object[],
  { method, minConfidence }: ClassifyOptions,
  fields: string,
): Promise<Answer[]> {
  const { classify: answers } = await client.query<{ classify: Answer[] }>(
    `mutation ($name: String!, $documents: [TextInput!]!, $method: Method!, $minConfidence: Float) {
      classify(classifier: $name, documents: $documents, method: $method, minConfidence: $minConfidence) { ${fields} } }`,
    { name, documents, method, minConfidence },
  );
  return answers;
}

const namesOf = ({ categories }: Answer): string[] => categories.map(({ name }) => name);

const toJson = (answer: Answer): object => ({
  ...answer,
  category: namesOf(answer)[0] ?? null,
  categories: namesOf(answer),
  scores: answer.scores?.map(({ category, probability }) => ({ category: category.name, probability })),
});

function printAnswer(answer: Answer): void {
  console.log(
    answer.outcome === 'ACCEPTED'
      ? plain(`${namesOf(answer).join(', ')} (${percent(answer.confidence)})`)
      : `No category: ${answer.outcome}`,
  );
  if (answer.scores.length === 0) return;
  console.log();
  printTable(
    ['category', 'probability'],
    answer.scores.map(({ category, probability }) => [category.name, percent(probability)]),
  );
  console.log();
  printTable(
    ['word', 'weight'],
    answer.evidence.map(({ word, weight }) => [word, weight.toFixed(3)]),
  );
}

/** Answers rows a batch at a time, in order. */
async function* answerRows(
  events: AsyncIterable<ReadEvent>,
  limits: ServerLimits,
  answer: (documents: object[]) => Promise<Answer[]>,
): AsyncGenerator<Answered> {
  let batch: Answered[] = [];
  let characters = 0;
  async function flush(): Promise<Answered[]> {
    const rows = batch;
    [batch, characters] = [[], 0];
    const readable = rows.filter((row) => row.kind === 'document');
    const answers = await answer(readable.map(({ document: { title, text } }) => ({ title, text })));
    for (const [at, row] of readable.entries()) row.answer = answers[at];
    return rows;
  }
  for await (const event of events) {
    if (event.kind !== 'document' && event.kind !== 'problem') continue;
    const own = event.kind === 'document' ? charactersOf(event.document) + 20 : 0;
    if (
      batch.length >= limits.requestDocuments ||
      characters + own > Math.min(BATCH_CHARACTERS, limits.requestBytes / 6)
    )
      yield* await flush();
    batch.push(event);
    characters += own;
  }
  yield* await flush();
}

/** Writes the input's table with the answers added. */
async function writeBack(
  rows: AsyncGenerator<Answered>,
  columnsSoFar: ReadonlySet<string>,
  path: string,
): Promise<void> {
  const { addedColumnNames, tableFormatOf, writeTable } = await import('../../ingest/files/write-table.ts');
  const format = tableFormatOf(path);
  const first = await rows.next();
  const columns = [...columnsSoFar];
  const [category, confidence, outcome] = addedColumnNames(columns, ['category', 'confidence', 'outcome']);
  async function* tableRows(): AsyncGenerator<Row> {
    for (let next = first; !next.done; next = await rows.next()) {
      const { row, answer } = next.value;
      if (answer)
        yield {
          ...row,
          [category]: namesOf(answer).join(', '),
          [confidence]: Number(answer.confidence.toFixed(4)),
          [outcome]: answer.outcome,
        };
      else if (row) yield row;
    }
  }
  const table = { columns: [...columns, category, confidence, outcome], rows: tableRows() };
  await writeWhole(path, (output) => writeTable(table, format, output));
}

async function classifyFile(client: Client, name: string, file: string, options: ClassifyOptions): Promise<void> {
  const { describeRemark, readPaths } = await import('../files.ts');
  const limits = await client.limits();
  const columns = new Set<string>();
  const counts = { classified: 0, problems: 0 };
  await withProgress('Classifying', async (bar) => {
    async function* events(): AsyncGenerator<ReadEvent> {
      for await (const event of readPaths(
        [file],
        { dateColumn: 'none', ...options, labels: 'ignored' },
        limits,
        bar.update,
      )) {
        if (event.kind === 'layout') for (const column of event.columns) columns.add(column);
        else if (event.kind === 'document') counts.classified++;
        else bar.say(describeRemark(event));
        if (event.kind === 'problem') counts.problems++;
        yield event;
      }
    }
    const rows = answerRows(events(), limits, (documents) => ask(client, name, documents, options, BRIEF));
    if (options.output) return writeBack(rows, columns, options.output);
    for await (const { file: source, line, answer } of rows) {
      if (answer && options.json) printJson({ file: source, line, ...toJson(answer) });
      else if (answer)
        console.log(
          [`${source}:${line}`, namesOf(answer).join(', ') || answer.outcome, answer.confidence.toFixed(3)]
            .map(plain)
            .join('\t'),
        );
    }
  });
  if (counts.problems > 0) process.exitCode = 1;
  if (!options.output) return;
  if (options.json) printJson({ ...counts, output: options.output });
  else console.log(`${plural(counts.classified, 'document')} classified into ${options.output}.`);
}

export async function classify(name: string, typed: string | undefined, options: ClassifyOptions): Promise<void> {
  const { file, output, json } = options;
  if (file !== undefined && typed !== undefined)
    throw new UserError('BAD_USER_INPUT', 'Give a text or --file, not both.');
  if (file !== undefined && output && isSameFile(file, output)) {
    throw new UserError(
      'BAD_USER_INPUT',
      '--output would replace the input, and lose its formats and other sheets. Choose another name.',
    );
  }
  if (typed !== undefined && isDataFile(typed))
    throw new UserError('BAD_USER_INPUT', `"${typed}" is a file. To classify its rows, pass it with --file.`);
  if (file !== undefined) return withClient(options, (client) => classifyFile(client, name, file, options));
  if (output) throw new UserError('BAD_USER_INPUT', '--output writes a table back, and so needs --file.');
  if (typed === undefined && process.stdin.isTTY)
    throw new UserError('BAD_USER_INPUT', 'Give a text, pipe one in, or pass --file.');

  const text =
    typed ?? (await import('../../ingest/decode.ts')).decodeText(await readAll(process.stdin), options.encoding);
  const [answer] = await withClient(options, (client) => ask(client, name, [{ text }], options, FULL));
  if (json) printJson(toJson(answer));
  else printAnswer(answer);
}
