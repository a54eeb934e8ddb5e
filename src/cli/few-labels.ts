import type { Client } from './client.ts';
import { shellWord } from './import-summary.ts';
import { plain } from './output.ts';

// Below this many labels in the median category, SEMANTIC is several points ahead of LINEAR.
const FEW_LABELS = 50;

interface Described {
  settings: { method: string };
  categories: { documentCount: number; children: object[] }[];
}

/** A hint to try SEMANTIC, for a classifier that has few labels and uses another method. */
export async function fewLabelsHint(client: Client, name: string): Promise<string | undefined> {
  const fields = 'settings { method } categories { documentCount children { id } }';
  const { settings, categories } = await client.classifier<Described>(name, fields);
  const counts = categories.filter(({ children }) => children.length === 0).map((own) => own.documentCount);
  const median = counts.sort((left, right) => left - right)[counts.length >> 1];
  if (settings.method === 'SEMANTIC' || counts.length < 2 || median >= FEW_LABELS) return undefined;
  const state = median === 0 ? 'Most categories have no labels' : `Labels are few, about ${median} a category`;
  const command = plain(`fenlei configure ${shellWord(name)} method=SEMANTIC`);
  return `${state}. SEMANTIC does better then, and downloads an encoder once (about 480 MB): ${command}`;
}
