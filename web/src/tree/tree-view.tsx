import './tree.css';
import { type ReactNode, useMemo } from 'react';
import { useAnswer } from '../api/hooks.ts';
import { TreePathDocument } from '../generated/operations.ts';
import { select, useSelections } from '../shell/address.ts';
import { useClassifier } from '../shell/classifier.ts';
import { viewNames } from '../shell/messages.ts';
import { Card, PageHeading } from '../ui/card.tsx';
import { Untrained } from '../ui/empty.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { Loaded, Spinner } from '../ui/loaded.tsx';
import { useTypedSelection } from '../ui/typed-selection.ts';
import { AnswerContext } from './leaf-verdict.tsx';
import { t } from './messages.ts';
import { NodeDetails } from './node-details.tsx';
import { PathSteps } from './path-steps.tsx';
import { TreeCanvas } from './tree-canvas.tsx';
import { type Path, type TreeNode, useTree } from './tree-data.ts';

const selectNode = ({ id }: TreeNode): void => select({ node: id }, 'replace');

function PathText(): ReactNode {
  return (
    <textarea
      lang="zh"
      rows={4}
      aria-label={t.path}
      placeholder={t.pathPlaceholder}
      {...useTypedSelection('text', 'node')}
    />
  );
}

function TreePage({ root }: { root: TreeNode }): ReactNode {
  const { name: classifier } = useClassifier();
  const { text, node: nodeId } = useSelections();
  const nodes = useMemo(() => new Map(root.descendants().map((node) => [node.data.id, node])), [root]);
  const answer = useAnswer(TreePathDocument, text?.trim() ? { classifier, text } : null, 'write');
  const followed = answer.isPlaceholderData ? undefined : answer.data?.classify[0];
  const steps = followed?.path;
  // Just after a settle the path may be another tree's, and is left out until both have been read again.
  const path: Path = useMemo(() => {
    const known = steps?.filter(({ node }) => nodes.has(node.id));
    return new Map(known?.map(({ node, matchedWords }) => [nodes.get(node.id) as TreeNode, matchedWords]));
  }, [nodes, steps]);
  const selected = nodes.get(nodeId ?? '') ?? [...path.keys()].at(-1) ?? root;

  return (
    <AnswerContext value={followed}>
      <PageHeading title={viewNames.tree} hint={t.summary(nodes.size, root.height + 1)} />
      <div className="columns tree-page">
        <TreeCanvas key={root.id} root={root} selected={selected} path={path} onSelect={selectNode} />
        <div className="stack tree-side">
          <Card title={t.path}>
            <PathText />
            <ErrorNote error={answer.error} />
            {path.size > 0 && <PathSteps path={path} onSelect={selectNode} />}
          </Card>
          {nodeId && !nodes.has(nodeId) && <p className="card muted">{t.replaced}</p>}
          <NodeDetails node={selected} matched={path.get(selected)} />
        </div>
      </div>
    </AnswerContext>
  );
}

export default function TreeView(): ReactNode {
  const { name, revision, settledRevision } = useClassifier();
  const absence = revision > settledRevision ? <Spinner label={t.growing} /> : <Untrained />;
  return <Loaded answer={useTree(name)}>{(root) => (root ? <TreePage root={root} /> : absence)}</Loaded>;
}
