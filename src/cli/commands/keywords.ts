import { UserError } from '../../engine/errors.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { plain, plural, printJson, printTable } from '../output.ts';

interface KeywordOptions extends StoreOptions, FilterOptions {
  by: string;
  first: number;
  against?: string;
  againstFrom?: string;
  againstTo?: string;
  phrases?: boolean;
  csv?: boolean;
}

interface Described {
  name: string;
  documentCount: number;
  keywords: {
    term: { text: string };
    phrase?: string;
    score: number;
    documentFrequency: number;
    termFrequency: number;
    otherDocumentFrequency: number;
    significant: boolean;
  }[];
}

const FIELDS = `name documentCount(filter: $filter)
  keywords(by: $by, first: $first, filter: $filter, against: $against) { term { text } phrase @include(if: $phrases) score documentFrequency termFrequency otherDocumentFrequency significant }`;
const DECLARATIONS =
  '$by: Ranking!, $first: Int!, $filter: DocumentFilter, $against: DocumentFilter, $phrases: Boolean!';
const COLUMNS = ['category', 'term', 'score', 'documents', 'occurrences', 'otherDocuments', 'significant'] as const;

export async function keywords(name: string, category: string | undefined, options: KeywordOptions): Promise<void> {
  const { by, first } = options;
  const period = filterOf({ from: options.againstFrom, to: options.againstTo });
  const variables = {
    by,
    first,
    phrases: options.phrases ?? false,
    filter: filterOf(options),
    against: (period || options.against) && { ...period, category: options.against },
  };
  const described = await withClient(options, async (client) => {
    if (category === undefined)
      return (
        await client.classifier<{ categories: Described[] }>(name, `categories { ${FIELDS} }`, DECLARATIONS, variables)
      ).categories;
    const fields = `category(name: $category) { ${FIELDS} }`;
    const found = await client.classifier<{ category: Described | null }>(
      name,
      fields,
      `${DECLARATIONS}, $category: String!`,
      { ...variables, category },
    );
    if (!found.category)
      throw new UserError('NOT_FOUND', `"${name}" has no category named "${category}". Leave it out to see them all.`);
    return [found.category];
  });

  const rowsOf = ({
    name: own,
    keywords: ranked,
  }: Described): Record<(typeof COLUMNS)[number], string | number | boolean>[] =>
    ranked.map((keyword) => ({
      category: own,
      term: keyword.phrase ?? keyword.term.text,
      score: Number(keyword.score.toFixed(4)),
      documents: keyword.documentFrequency,
      occurrences: keyword.termFrequency,
      otherDocuments: keyword.otherDocumentFrequency,
      significant: keyword.significant,
    }));
  if (options.csv)
    return (await import('../../ingest/files/write-table.ts')).writeTable(
      { columns: COLUMNS, rows: described.flatMap(rowsOf) },
      'csv',
      process.stdout,
    );
  if (options.json)
    return printJson(
      described.map((own) => ({ category: own.name, documentCount: own.documentCount, keywords: rowsOf(own) })),
    );
  for (const [place, own] of described.entries()) {
    console.log(`${place > 0 ? '\n' : ''}${plain(own.name)}: ${plural(own.documentCount, 'document')}`);
    // Only the default ranking hides insignificant terms. Whoever asks for another wants its plain scores.
    const shown = own.keywords.filter(({ significant }) => significant || by !== 'LOG_ODDS');
    if (by === 'LOG_ODDS' && own.documentCount > 0 && shown.length === 0)
      console.log('Too few documents, here or to compare with, to tell its words from chance.');
    const rows = shown.map((keyword) => [
      keyword.phrase ?? keyword.term.text,
      keyword.score.toFixed(2),
      keyword.documentFrequency,
      keyword.termFrequency,
      keyword.otherDocumentFrequency,
    ]);
    if (rows.length > 0) printTable(['term', 'score', 'documents', 'occurrences', 'elsewhere'], rows);
  }
}
