import { type StoreOptions, withClient } from '../connect.ts';
import { printJson, printTable } from '../output.ts';

interface SuggestedWord {
  text: string;
  pieces: string[];
  documentFrequency: number;
  contexts: { before: string; match: string; after: string }[];
}

const CONTEXT_CHARACTERS = 10;

function contextOf({ contexts: [context] }: SuggestedWord): string {
  if (!context) return '';
  const [before, after] = [
    [...context.before].slice(-CONTEXT_CHARACTERS),
    [...context.after].slice(0, CONTEXT_CHARACTERS),
  ];
  return `${before.join('')}[${context.match}]${after.join('')}`;
}

export async function suggestWords(name: string, first: number, options: StoreOptions): Promise<void> {
  const fields = 'suggestedWords(first: $first) { text pieces documentFrequency contexts { before match after } }';
  const { suggestedWords: words } = await withClient(options, (client) =>
    client.classifier<{ suggestedWords: SuggestedWord[] }>(name, fields, '$first: Int!', { first }),
  );
  if (options.json) return printJson(words);
  if (words.length === 0)
    return console.log('There is no word to suggest. One must occur in at least three documents.');
  printTable(
    ['word', 'now read as', 'documents', 'example'],
    words.map((word) => [word.text, word.pieces.join('/'), word.documentFrequency, contextOf(word)]),
  );
}
