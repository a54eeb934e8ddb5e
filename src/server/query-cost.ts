import {
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';
import { type Config, checkLimit } from '../config.ts';
import { refuse } from '../ingest/document-rules.ts';
import { fragmentsOf } from './query-shape.ts';

type Variables = Readonly<Record<string, unknown>>;
type Cost = (variables: Variables) => number;

// An object in the answer costs 1, and a list that has no `first` is taken to hold this many.
const USUAL_LENGTH = 10;
// These count or rank a whole corpus.
const HEAVY_COST = 2000;
const HEAVY = new Set([
  ...['keywords', 'features', 'statistics', 'trend'].map((field) => `Category.${field}`),
  ...['related', 'trend', 'contexts'].map((field) => `Term.${field}`),
  ...['Classifier.documents', 'Classifier.countsBy', 'Classifier.drift', 'Tree.export'],
  ...['Classifier.usage', 'Usage.contexts', 'Usage.trend'],
  ...['Classifier.stories', 'Classifier.emerging', 'Emerging.terms', 'Document.similar', 'Classification.examples'],
]);
// Each word that `segment` returns costs 1, and a word is about this long.
const CHARACTERS_A_WORD = 2;

/** Prepares the check of a valid operation's page sizes and cost, which depend on its variables. */
export function costCheck(
  config: Config,
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): (variables: Variables) => void {
  const fragments = fragmentsOf(document);
  const defaults = Object.fromEntries(
    (operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );

  function argument(node: FieldNode, name: string, fallback: unknown): (variables: Variables) => unknown {
    const value = node.arguments?.find((given) => given.name.value === name)?.value;
    if (value?.kind === Kind.VARIABLE)
      return (variables) => variables[value.name.value] ?? defaults[value.name.value] ?? fallback;
    const constant = value ? valueFromASTUntyped(value) : fallback;
    return () => constant;
  }

  function lengthOf(parent: string, field: GraphQLField<unknown, unknown>, node: FieldNode): Cost {
    const firstArgument = field.args.find(({ name }) => name === 'first');
    if (firstArgument) {
      const read = argument(node, 'first', firstArgument.defaultValue);
      return (variables) => {
        const first = read(variables);
        if (typeof first !== 'number') return 1;
        if (first < 0) refuse(`first cannot be negative, at ${field.name}.`, ['first']);
        checkLimit(config, 'maxPageItems', first, `Items in a page of ${field.name}`, ['first']);
        return Math.max(1, first);
      };
    }
    if (field.name === 'classify' || field.name === 'documentsByKey') {
      const read = argument(node, field.name === 'classify' ? 'documents' : 'keys', []);
      return (variables) => Math.min(config.maxRequestDocuments, (read(variables) as unknown[] | null)?.length || 1);
    }
    const length = isListType(getNullableType(field.type)) && !parent.endsWith('Connection') ? USUAL_LENGTH : 1;
    return () => length;
  }

  function costOf({ selections }: SelectionSetNode, parent: GraphQLNamedType | null | undefined): Cost {
    const costs = selections.flatMap((node): Cost[] => {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const condition = fragment?.typeCondition;
        return fragment
          ? [costOf(fragment.selectionSet, condition ? schema.getType(condition.name.value) : parent)]
          : [];
      }
      const field = isObjectType(parent) && parent.getFields()[node.name.value];
      if (!field) return [];
      if (parent.name === 'Classifier' && field.name === 'segment') {
        const read = argument(node, 'text', '');
        return [(variables) => Math.ceil(((read(variables) as string | null)?.length || 0) / CHARACTERS_A_WORD)];
      }
      const fixed = HEAVY.has(`${parent.name}.${field.name}`) ? HEAVY_COST : 0;
      if (!node.selectionSet) return fixed > 0 ? [() => fixed] : [];
      const length = lengthOf(parent.name, field, node);
      const inner = costOf(node.selectionSet, getNamedType(field.type));
      return [(variables) => fixed + length(variables) * (1 + inner(variables))];
    });
    return (variables) => costs.reduce((sum, cost) => sum + cost(variables), 0);
  }

  const cost = costOf(operation.selectionSet, schema.getRootType(operation.operation));
  return (variables) => checkLimit(config, 'maxQueryCost', cost(variables), 'The cost of the query');
}
