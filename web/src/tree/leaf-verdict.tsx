import { createContext, type ReactNode, use } from 'react';
import type { TreePathMutation } from '../generated/operations.ts';
import { percent } from '../locale/format.ts';
import { outcomeNames } from '../try/messages.ts';
import { CategoryName } from '../ui/category.tsx';
import { t } from './messages.ts';
import type { TreeNode } from './tree-data.ts';

/** The answer for the text that is being followed. */
export const AnswerContext = createContext<TreePathMutation['classify'][number] | undefined>(undefined);

/** A text can reach a sure leaf and still be rejected, so the leaf that it reached gives the text's own answer. */
export function LeafVerdict({ node: { data } }: { node: TreeNode }): ReactNode {
  const followed = use(AnswerContext);
  const answer = followed?.path?.at(-1)?.node.id === data.id ? followed : undefined;
  const { category, confidence } = answer ?? data;
  const isRejected = answer && !category;
  return (
    <span className="row apart">
      <strong>
        <CategoryName name={category?.name} none={answer ? outcomeNames[answer.outcome] : t.noCategory} />
      </strong>
      <span className="figure muted small">{isRejected ? t.rejected : t.sure(percent(confidence))}</span>
    </span>
  );
}
