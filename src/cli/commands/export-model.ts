import { pipeline } from 'node:stream/promises';
import type { ModelInfo } from '../../model/api.d.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { settle } from '../jobs.ts';
import { percent, plain, printJson, withProgress } from '../output.ts';
import { writeWhole } from '../write-whole.ts';

interface ExportOptions extends StoreOptions {
  output: string;
  version?: string;
  method?: string;
}

export async function exportModel(name: string, options: ExportOptions): Promise<void> {
  const { output, version, method } = options;
  const query = new URLSearchParams({ classifier: name, ...(version && { version }), ...(method && { method }) });
  const { bytes, ...info } = await withClient(options, async (client) => {
    const state = await client.classifier<Record<string, number>>(name, 'revision settledRevision');
    // The file holds the settled model, and this makes the server's answers the same.
    if (state.revision > state.settledRevision) await settle(client, name);
    const { body, headers } = await withProgress('Exporting', () => client.send(`/model?${query}`));
    await writeWhole(output, (file) => pipeline(body, file));
    const described: ModelInfo = JSON.parse(decodeURIComponent(String(headers['fenlei-model'])));
    return { ...described, bytes: Number(headers['content-length']) };
  });
  if (options.json) return printJson({ ...info, bytes });
  const state = info.version === null ? `revision ${info.revision}` : `version ${info.version}`;
  console.log(plain(`Wrote ${output}: ${info.method} at ${state}, ${(bytes / 1e6).toFixed(2)} MB.`));
  if (info.agreement !== null)
    console.log(`It reads only characters, and agreed with ${info.method} on ${percent(info.agreement)} of texts.`);
}
