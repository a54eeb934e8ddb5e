import { type CSSProperties, Fragment, memo, type ReactNode } from 'react';
import { whole } from '../locale/format.ts';
import { useColours } from '../ui/category.tsx';
import { CARD, type Place } from './layout.ts';
import { LeafVerdict } from './leaf-verdict.tsx';
import { t } from './messages.ts';
import { distributionOf, type TreeNode } from './tree-data.ts';

interface Props extends Place {
  /** Absent unless the node is on the path. */
  matched?: string[];
  isExpanded: boolean;
  isSelected: boolean;
  onSelect(node: TreeNode): void;
  onToggle(node: TreeNode): void;
}

export const NodeCard = memo(
  ({ node, x, y, matched, isExpanded, isSelected, onSelect, onToggle }: Props): ReactNode => {
    const colourOf = useColours();
    const { wordString, category, documentCount, descendantCount } = node.data;
    const style = { ...CARD, left: x, top: y, '--colour': colourOf(category?.name) } as CSSProperties;
    return (
      <div className={['tree-node', wordString ? 'test' : 'leaf', matched && 'lit'].join(' ')} style={style}>
        <button
          type="button"
          className="face"
          aria-current={isSelected}
          aria-expanded={wordString ? isExpanded : undefined}
          tabIndex={isSelected ? 0 : -1}
          onClick={() => onSelect(node)}
        >
          {wordString ? (
            <span className="words" lang="zh">
              {wordString.words.map((word) => (
                <Fragment key={word}>{matched?.includes(word) ? <mark>{word}</mark> : word} </Fragment>
              ))}
            </span>
          ) : (
            <LeafVerdict node={node} />
          )}
          <span className="row">
            <span className="meter">
              {distributionOf(node).map(({ name, size }) => (
                <span key={name ?? ''} style={{ flex: size, background: colourOf(name) }} />
              ))}
            </span>
            <span className="figure muted small">{whole(documentCount)}</span>
          </span>
        </button>
        {wordString && (
          <button
            type="button"
            className="toggle"
            tabIndex={-1}
            aria-expanded={isExpanded}
            aria-label={isExpanded ? t.collapse : t.expand(descendantCount)}
            onClick={() => onToggle(node)}
          >
            {isExpanded ? '−' : `+${whole(descendantCount)}`}
          </button>
        )}
      </div>
    );
  },
);
