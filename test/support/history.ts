/** Shorthands for a classifier's history. `news` is what `api.create` returns. */
export function historyOf(news) {
  const CHANGE = 'id added updated removed relabelled erased unrestorable kept newCategories';
  return {
    /** Learns the documents as if from the file `source`. */
    learn: (documents, source?, options = '') =>
      news.mutate(
        '$documents: [DocumentInput!]!',
        `learn(classifier: $name, documents: $documents ${options}) { ${CHANGE} }`,
        {
          documents: documents.map((document) => ({ ...document, source })),
        },
      ),
    undo: (change) => news.mutate('$change: ID!', `undo(classifier: $name, change: $change) { ${CHANGE} }`, { change }),
    forget: (filter, options = '') =>
      news.mutate('$filter: DocumentFilter', `forget(classifier: $name, filter: $filter ${options}) { ${CHANGE} }`, {
        filter,
      }),
    merge: (from, into) =>
      news.mutate(
        '$from: [String!]! $into: String!',
        'mergeCategories(classifier: $name, from: $from, into: $into) { id }',
        { from, into },
      ),
    rename: (from, to) =>
      news.mutate(
        '$from: String! $to: String',
        'updateCategory(classifier: $name, name: $from, newName: $to) { name }',
        { from, to },
      ),
    entries: async () =>
      (await news.read('history(first: 100) { id kind source added updated removed undoable }')).history,
    /** All that users have put in. */
    contents: () =>
      news.read(`settings { multiLabel minConfidence } dictionary { words stopWords }
        categories { name parent { name } }
        documents(orderBy: OLDEST, first: 1000) { nodes { key title text source metadata storedAt role labels { name } } }`),
    async labels() {
      const { documents } = await this.contents();
      return Object.fromEntries(documents.nodes.map(({ key, labels }) => [key, labels.map(({ name }) => name).join()]));
    },
  };
}
