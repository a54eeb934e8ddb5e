import type { ReactNode } from 'react';
import { LeafVerdict } from './leaf-verdict.tsx';
import { t } from './messages.ts';
import type { Path, TreeNode } from './tree-data.ts';

interface Stretch {
  node: TreeNode;
  words: string[];
  tests: number;
}

/** A path may pass a hundred tests, so each run of those that found nothing is told as one. */
function stretchesOf(path: Path): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [node, words] of path) {
    const last = stretches.at(-1);
    if (node.children && words.length === 0 && last?.words.length === 0) last.tests++;
    else stretches.push({ node, words, tests: 1 });
  }
  return stretches;
}

function StretchText({ node, words, tests }: Stretch): ReactNode {
  if (!node.children) return <LeafVerdict node={node} />;
  return (
    <span className="row">
      <span className="muted small">{words.length > 0 ? t.level(node.depth) : t.passed(tests)}</span>
      {words.map((word) => (
        <span key={word} className="chip lit">
          {word}
        </span>
      ))}
    </span>
  );
}

export function PathSteps({ path, onSelect }: { path: Path; onSelect(node: TreeNode): void }): ReactNode {
  return (
    <ol className="steps">
      {stretchesOf(path).map((stretch) => (
        <li key={stretch.node.id}>
          <button type="button" className="row" onClick={() => onSelect(stretch.node)}>
            <StretchText {...stretch} />
          </button>
        </li>
      ))}
    </ol>
  );
}
