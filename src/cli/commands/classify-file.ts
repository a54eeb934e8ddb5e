import { charactersOf } from '../../engine/text/normalise.ts';
import type { ReadEvent, Row } from '../../ingest/files/read-documents.ts';
import { addedColumnNames, tableFormatOf, writeTable } from '../../ingest/files/write-table.ts';
import type { ServerLimits } from '../client.ts';
import { describeRemark, type FileOptions, readPaths } from '../files.ts';
import { plain, plural, printJson, withProgress } from '../output.ts';
import { writeWhole } from '../write-whole.ts';
import { type Answer, type Ask, type Detail, toJson } from './classify-answers.ts';

export interface ClassifyFileOptions extends FileOptions {
  output?: string;
  json?: boolean;
  /** Whether to give evidence words. By default, only with `output`. */
  evidence?: boolean;
}

/** A row of the input, with its answer unless it could not be read. */
type Answered = Extract<ReadEvent, { kind: 'document' | 'problem' }> & { answer?: Answer };

// The most that SEMANTIC encodes in one request, by default.
const BATCH_DOCUMENTS = 1000;
const BATCH_CHARACTERS = 1_000_000;
const EVIDENCE_WORDS = 5;

const rounded = (probability: number | undefined): number | undefined =>
  probability === undefined ? undefined : Number(probability.toFixed(4));

const wordsFor = ({ evidence = [] }: Answer): string =>
  evidence
    .flatMap(({ word, weight }) => (weight > 0 ? word : []))
    .slice(0, EVIDENCE_WORDS)
    .join(', ');

const ADDED_COLUMNS: Record<string, (answer: Answer) => unknown> = {
  category: ({ categories }) => categories.join(', '),
  confidence: ({ confidence }) => rounded(confidence),
  outcome: ({ outcome }) => outcome,
  relevance: ({ relevance }) => rounded(relevance),
  bestCategory: ({ scores }) => scores[0]?.category,
  runnerUp: ({ scores }) => scores[1]?.category,
  runnerUpConfidence: ({ scores }) => rounded(scores[1]?.probability),
  evidence: wordsFor,
};

/** Answers rows a batch at a time, in order. */
async function* answerRows(
  events: AsyncIterable<ReadEvent>,
  limits: ServerLimits,
  ask: Ask,
  detail: Detail,
): AsyncGenerator<Answered> {
  let batch: Answered[] = [];
  let characters = 0;
  async function flush(): Promise<Answered[]> {
    const rows = batch;
    [batch, characters] = [[], 0];
    const readable = rows.filter((row) => row.kind === 'document');
    const answers = await ask(
      readable.map(({ document: { title, text } }) => ({ title, text })),
      detail,
    );
    for (const [at, row] of readable.entries()) row.answer = answers[at];
    return rows;
  }
  for await (const event of events) {
    if (event.kind !== 'document' && event.kind !== 'problem') continue;
    const own = event.kind === 'document' ? charactersOf(event.document) + 20 : 0;
    if (
      batch.length >= Math.min(BATCH_DOCUMENTS, limits.requestDocuments) ||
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
  hasEvidence: boolean,
): Promise<void> {
  const format = tableFormatOf(path);
  const first = await rows.next();
  const columns = [...columnsSoFar];
  const wanted = Object.keys(ADDED_COLUMNS).filter((name) => hasEvidence || name !== 'evidence');
  const added = addedColumnNames(columns, wanted);
  async function* tableRows(): AsyncGenerator<Row> {
    for (let next = first; !next.done; next = await rows.next()) {
      const { row, answer } = next.value;
      const cells = answer ? wanted.map((name, at) => [added[at], ADDED_COLUMNS[name](answer) ?? null]) : [];
      if (row) yield { ...row, ...Object.fromEntries(cells) };
    }
  }
  await writeWhole(path, (output) =>
    writeTable({ columns: [...columns, ...added], rows: tableRows() }, format, output),
  );
}

function printRow(
  file: string,
  line: number | undefined,
  answer: Answer,
  { json, evidence }: ClassifyFileOptions,
): void {
  const [best, runnerUp] = answer.scores.map(({ category }) => category);
  if (json) {
    printJson({ file, line, ...toJson(answer), bestCategory: best ?? null, runnerUp: runnerUp ?? null });
    return;
  }
  const fields = [`${file}:${line}`, answer.categories.join(', ') || answer.outcome, answer.confidence.toFixed(3)];
  // Programs count on three fields, so more are printed only for a person, or on request.
  if (evidence || process.stdout.isTTY) fields.push(best ?? '', runnerUp ?? '');
  if (evidence) fields.push(wordsFor(answer));
  console.log(fields.map(plain).join('\t'));
}

export async function classifyFile(
  file: string,
  ask: Ask,
  limits: ServerLimits,
  options: ClassifyFileOptions,
): Promise<void> {
  const { output, json, evidence = output !== undefined } = options;
  const columns = new Set<string>();
  const counts = { classified: 0, problems: 0 };
  await withProgress('Classifying', async (bar) => {
    async function* events(): AsyncGenerator<ReadEvent> {
      const reading = { dateColumn: 'none', ...options, labels: 'ignored', keepsRows: true } as const;
      for await (const event of readPaths([file], reading, limits, bar.update)) {
        if (event.kind === 'layout') for (const column of event.columns) columns.add(column);
        else if (event.kind === 'document') counts.classified++;
        else bar.say(describeRemark(event));
        if (event.kind === 'problem') counts.problems++;
        yield event;
      }
    }
    // Twice as many words as are shown, since those that speak against the category are left out.
    const rows = answerRows(events(), limits, ask, { scores: 2, evidence: evidence ? 2 * EVIDENCE_WORDS : 0 });
    if (output) return writeBack(rows, columns, output, evidence);
    for await (const row of rows) if (row.answer) printRow(row.file, row.line, row.answer, options);
  });
  if (counts.problems > 0) process.exitCode = 1;
  if (!output) return;
  if (json) printJson({ ...counts, output });
  else console.log(`${plural(counts.classified, 'document')} classified into ${output}.`);
}
