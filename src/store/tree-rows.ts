import type { TreeShape } from '../engine/methods/tree/tree-data.ts';
import { chunked } from '../time-slices.ts';
import type { Session } from './database.ts';
import { raw } from './sql.ts';

const ROWS_A_STATEMENT = 2000;

export async function readTree(session: Session, modelId: number): Promise<TreeShape> {
  const query = { where: { modelId }, orderBy: { position: 'asc' } } as const;
  const strings = await session.wordString.findMany(query);
  const nodes = await session.treeNode.findMany(query);
  return {
    wordStrings: strings.map(({ categoryId, words }) => ({ category: categoryId, words })),
    nodes: nodes.map((row) => ({
      parent: row.parent,
      depth: row.depth,
      branch: row.branchMin === null || row.branchMax === null ? null : { min: row.branchMin, max: row.branchMax },
      wordString: row.wordString,
      informationGain: row.informationGain,
      category: row.categoryId,
      confidence: row.confidence,
      documentCount: row.documentCount,
      distribution: row.categoryIds.map((category, at) => ({ category, documentCount: row.categoryCounts[at] })),
    })),
  };
}

async function insertRows(session: Session, table: 'WordString' | 'TreeNode', rows: readonly object[]): Promise<void> {
  const name = raw(`"${table}"`);
  for (const chunk of chunked(rows, ROWS_A_STATEMENT)) {
    await session.$executeRaw`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(chunk)}::json)`;
  }
}

export async function insertTree(session: Session, modelId: number, tree: TreeShape): Promise<void> {
  const strings = tree.wordStrings.map(({ category, words }, position) => ({
    modelId,
    position,
    categoryId: category,
    words,
  }));
  await insertRows(session, 'WordString', strings);
  const nodes = tree.nodes.map(({ branch, category, distribution, ...node }, position) => ({
    ...node,
    modelId,
    position,
    branchMin: branch?.min,
    branchMax: branch?.max,
    categoryId: category,
    categoryIds: distribution.map((count) => count.category),
    categoryCounts: distribution.map((count) => count.documentCount),
  }));
  await insertRows(session, 'TreeNode', nodes);
}
