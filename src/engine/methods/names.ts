// Apart from the table of methods, so that the command line can list them without loading any.
export const METHOD_NAMES = ['LINEAR', 'WEIGHTED_BAYES', 'BAYES', 'TREE', 'SEMANTIC'] as const;

export type MethodName = (typeof METHOD_NAMES)[number];
