import type { TreeNode, TreeShape, ValueRange } from './tree-data.ts';

export type TreeFormat = 'DOT' | 'MERMAID' | 'RULES';

/** A node as every format shows it. */
interface Box {
  id: number;
  parent: number | null;
  branch: string;
  isTest: boolean;
  /** The words tested, or the verdict. */
  heading: string;
  detail: string;
}

const rangeText = ({ min, max }: ValueRange): string => (min === max ? `${min}` : `${min}-${max}`);
const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
const dotText = (text: string): string => text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
// Mermaid reads HTML, Markdown and its own directives inside labels.
const mermaidText = (text: string): string => text.replace(/["#$%&*:;<>\\_`]/g, (sign) => `#${sign.charCodeAt(0)};`);

function verdict({ category, confidence }: TreeNode, categoryName: (category: number) => string): string {
  if (category !== null) return categoryName(category);
  return confidence === 0 ? '(failed)' : '(off topic)';
}

function toDot(boxes: readonly Box[]): string[] {
  const lines = boxes.flatMap(({ id, parent, branch, isTest, heading, detail }) => [
    `  n${id} [label="${dotText(heading)}\\n${detail}"${isTest ? '' : ', style=rounded'}];`,
    ...(parent === null ? [] : [`  n${parent} -> n${id} [label="${branch}"];`]),
  ]);
  return ['digraph tree {', '  node [shape=box];', ...lines, '}'];
}

function toMermaid(boxes: readonly Box[]): string[] {
  const lines = boxes.map(({ id, parent, branch, isTest, heading, detail }) => {
    const label = `"${mermaidText(heading)}<br>${detail}"`;
    return `  ${parent === null ? '' : `n${parent} -->|"${branch}"| `}n${id}${isTest ? `[${label}]` : `(${label})`}`;
  });
  return ['flowchart TD', ...lines];
}

/** Numbered rules that refer to each other: indenting, or spelling out each path, would be quadratic in a deep tree. */
function toRules(boxes: readonly Box[]): string[] {
  const rules = new Map<number | null, { number: number; lines: string[] }>();
  const lone: string[] = [];
  for (const { id, parent, branch, isTest, heading, detail } of boxes) {
    const number = rules.size + 1;
    if (isTest) rules.set(id, { number, lines: [`Rule ${number}: how many of these occur? ${heading}`] });
    const outcome = isTest ? `go to rule ${number}` : `${heading} (${detail})`;
    if (parent !== null) rules.get(parent)?.lines.push(`  ${branch}: ${outcome}`);
    else if (!isTest) lone.push(`Always: ${outcome}`);
  }
  return [...lone, ...[...rules.values()].flatMap(({ lines }) => lines)];
}

const WRITERS: Record<TreeFormat, (boxes: readonly Box[]) => string[]> = {
  DOT: toDot,
  MERMAID: toMermaid,
  RULES: toRules,
};

/** A node at `maxDepth` is shown with its own verdict, and marked if the tree goes on below it. */
export function exportTree(
  { nodes, wordStrings }: TreeShape,
  categoryName: (category: number) => string,
  format: TreeFormat,
  maxDepth = Infinity,
): string {
  const boxes = nodes.flatMap((node, id): Box[] => {
    const { parent, depth, branch, wordString, documentCount, confidence } = node;
    if (depth > maxDepth) return [];
    const isTest = wordString !== null && depth < maxDepth;
    const details = [`${documentCount} ${documentCount === 1 ? 'document' : 'documents'}`];
    if (!isTest) details.push(`confidence ${confidence.toFixed(2)}`);
    if (!isTest && wordString !== null) details.push('splits further');
    const heading = oneLine(isTest ? wordStrings[wordString].words.join(' ') : verdict(node, categoryName));
    return [{ id, parent, branch: branch ? rangeText(branch) : '', isTest, heading, detail: details.join(', ') }];
  });
  return `${WRITERS[format](boxes).join('\n')}\n`;
}
