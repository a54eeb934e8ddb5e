import { type InputPath, UserError } from '../../engine/errors.ts';
import type { Category } from '../../engine/hierarchy.ts';
import { exportTree, type TreeFormat } from '../../engine/methods/tree/export-tree.ts';
import { TreeModel } from '../../engine/methods/tree/tree-model.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { decodeCursor, isIndex, type Page, type PageRequest, toPage } from './pages.ts';
import { Reader } from './reader.ts';

/** A tree, and a reader of a classifier that knows its categories. */
export interface OpenTree {
  reader: Reader;
  tree: TreeModel;
  /** That it was fitted to. */
  revision: number;
}

/** A node or a word string. */
export interface TreePart extends OpenTree {
  position: number;
}

export function openTree(reader: Reader): Promise<OpenTree | null> {
  const { services, classifier } = reader;
  return reader.memo(['tree'], async () => {
    const { value, classifier: knowing } = await services.live.of(classifier).model('TREE').reach(classifier);
    if (!(value.model instanceof TreeModel)) return null;
    return {
      tree: value.model,
      revision: value.stored?.revision ?? 0,
      reader: knowing === classifier ? reader : new Reader(services, knowing),
    };
  });
}

export function requireCurrent(open: OpenTree | null, hash: string, path: InputPath): OpenTree {
  if (open?.tree.hash === hash) return open;
  throw new UserError('STALE_TREE', 'The tree has been replaced since this was read. Start again from its root.', path);
}

function checkDepth(maxDepth: number | null | undefined): number | undefined {
  if (typeof maxDepth === 'number' && maxDepth < 0) refuse('maxDepth cannot be negative.', ['maxDepth']);
  return maxDepth ?? undefined;
}

/** A page of rising positions, whose cursors name the tree. */
function pageOfPositions(
  list: string,
  open: OpenTree,
  positions: readonly number[],
  request: PageRequest,
): Page<TreePart> {
  const after = decodeCursor<[string, number]>(
    list,
    request.after,
    ([hash, position]) => typeof hash === 'string' && isIndex(position),
  );
  if (after) requireCurrent(open, after[0], ['after']);
  const rest = positions.filter((position) => position > (after?.[1] ?? -1)).slice(0, request.first + 1);
  const parts = rest.map((position) => ({ ...open, position }));
  return toPage(
    list,
    parts,
    request,
    ({ position }) => [open.tree.hash, position],
    () => positions.length,
  );
}

export function listNodes(
  open: OpenTree,
  under: number,
  maxDepth: number | null | undefined,
  request: PageRequest,
): Page<TreePart> {
  const { shape, ends } = open.tree;
  const deepest = shape.nodes[under].depth + (checkDepth(maxDepth) ?? Number.POSITIVE_INFINITY);
  const positions: number[] = [];
  for (let at = under; at < ends[under]; at = shape.nodes[at].depth < deepest ? at + 1 : ends[at]) positions.push(at);
  return pageOfPositions('nodes', open, positions, request);
}

export async function listWordStrings(reader: Reader, { id }: Category, request: PageRequest): Promise<Page<TreePart>> {
  const open = await openTree(reader);
  if (!open)
    return toPage<TreePart>(
      'strings',
      [],
      request,
      () => [],
      () => 0,
    );
  const { wordStrings } = open.tree.shape;
  const { categories } = open.reader.classifier;
  const positions = [...wordStrings.keys()].filter(
    (position) => categories.get(wordStrings[position].category)?.id === id,
  );
  return pageOfPositions('strings', open, positions, request);
}

export function writeTree({ tree, reader }: OpenTree, format: TreeFormat, maxDepth?: number | null): string {
  return exportTree(tree.shape, (id) => reader.classifier.categories.get(id)?.name ?? '', format, checkDepth(maxDepth));
}
