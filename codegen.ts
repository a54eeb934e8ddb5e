import type { CodegenConfig } from '@graphql-codegen/cli';

const parents = [
  ...['Category', 'Classification', 'Context', 'Document', 'Evidence', 'Keyword', 'Prediction', 'Score', 'Term'],
  ...['TermStatistic', 'Tree', 'TreeNode', 'TreeStep', 'WordString', 'CategoryCount', 'Classifier', 'CorpusStatistics'],
  ...['Job', 'Evaluation', 'MethodScore', 'Mistake', 'Schedule', 'Watch', 'Delivery', 'Node'],
  ...['ServedScore', 'Tuning', 'Comparison', 'Difference', 'Usage', 'Version'],
  ...['Story', 'StoryConnection', 'StoryEdge', 'Emerging', 'SuggestedWord'],
  ...['Document', 'Keyword', 'Term', 'TreeNode', 'WordString'].flatMap((item) => [`${item}Connection`, `${item}Edge`]),
];

const config: CodegenConfig = {
  schema: 'src/schema/*.graphql',
  generates: {
    'src/resolvers/generated/types.ts': {
      plugins: ['typescript', 'typescript-resolvers'],
      config: {
        useTypeImports: true,
        enumsAsTypes: true,
        immutableTypes: true,
        avoidOptionals: { defaultValue: true },
        disableDescriptions: true,
        contextType: '../context.ts#RequestContext',
        scalars: { DateTime: 'Date', JSON: 'unknown', SafeInt: 'number' },
        mappers: Object.fromEntries(parents.map((type) => [type, `../parents.ts#${type}Parent`])),
      },
    },
    'web/src/generated/operations.ts': {
      documents: 'web/src/**/*.graphql',
      plugins: ['typescript-operations', 'typed-document-node'],
      config: {
        useTypeImports: true,
        disableDescriptions: true,
        // Strings keep the graphql package out of the page.
        documentMode: 'string',
        scalars: { DateTime: 'string', JSON: 'unknown', SafeInt: 'number' },
      },
    },
  },
};

export default config;
