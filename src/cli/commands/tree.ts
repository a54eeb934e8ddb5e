import { UserError } from '../../engine/errors.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { printJson } from '../output.ts';

export async function tree(name: string, options: StoreOptions & { format: string; maxDepth?: number }): Promise<void> {
  const { format, maxDepth } = options;
  const { tree: found } = await withClient(options, (client) =>
    client.classifier<{ tree: { export: string } | null }>(
      name,
      'tree { revision nodeCount depth export(format: $format, maxDepth: $maxDepth) }',
      '$format: TreeFormat!, $maxDepth: Int',
      { format, maxDepth },
    ),
  );
  if (!found)
    throw new UserError('NOT_TRAINED', `"${name}" has no tree yet. It needs documents in at least two categories.`);
  if (options.json) printJson(found);
  else console.log(found.export.trimEnd());
}
