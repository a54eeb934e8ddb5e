import { type DocumentNode, GraphQLError, Kind, parse, type SelectionSetNode } from 'graphql';
import { type Config, checkLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';

const MAX_TOKENS = 200_000;
// Validation compares fields pair by pair, so their number is bounded before it runs.
const MAX_SELECTIONS = 1000;

export const fragmentsOf = ({
  definitions,
}: DocumentNode): Map<string, Extract<DocumentNode['definitions'][number], { kind: Kind.FRAGMENT_DEFINITION }>> =>
  new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node] as const] : [])),
  );

function tooLarge(): never {
  const message = `A query can have at most ${MAX_SELECTIONS} fields and ${MAX_TOKENS} tokens. Send documents as variables.`;
  throw new UserError('LIMIT_EXCEEDED', message);
}

/** Refuses a query that is too long, too deep or has too many aliases. Other faults are left to validation. */
export function checkShape(config: Config, query: string): void {
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: MAX_TOKENS, noLocation: true });
  } catch (error) {
    if (error instanceof GraphQLError && !error.message.includes('Parsing aborted')) return;
    tooLarge();
  }

  const fragments = fragmentsOf(document);
  const spread = new Set<string>();
  let selections = 0;
  let aliases = 0;
  const walk = ({ selections: nodes }: SelectionSetNode, depth: number, within: readonly string[]): void => {
    for (const node of nodes) {
      if (++selections > MAX_SELECTIONS) tooLarge();
      if (node.kind === Kind.INLINE_FRAGMENT) walk(node.selectionSet, depth, within);
      if (node.kind === Kind.FRAGMENT_SPREAD) walkFragment(node.name.value, depth, within);
      if (node.kind !== Kind.FIELD) continue;
      checkLimit(config, 'maxQueryDepth', depth, 'The depth of the query');
      if (node.alias) checkLimit(config, 'maxQueryAliases', ++aliases, 'Aliases in the query');
      // Tools nest introspection deeply, and validation bounds it on its own.
      if (node.selectionSet)
        walk(node.selectionSet, node.name.value.startsWith('__') ? -MAX_SELECTIONS : depth + 1, within);
    }
  };
  const walkFragment = (name: string, depth: number, within: readonly string[]): void => {
    const fragment = fragments.get(name);
    spread.add(name);
    if (fragment && !within.includes(name)) walk(fragment.selectionSet, depth, [...within, name]);
  };

  for (const node of document.definitions) if (node.kind === Kind.OPERATION_DEFINITION) walk(node.selectionSet, 1, []);
  for (const node of document.definitions) {
    const isWalked =
      node.kind !== Kind.FRAGMENT_DEFINITION ||
      (spread.has(node.name.value) && fragments.get(node.name.value) === node);
    if (!isWalked) walk(node.selectionSet, 1, [node.name.value]);
  }
}
