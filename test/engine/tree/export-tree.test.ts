import { describe, expect, it } from 'vitest';
import { exportTree, type TreeFormat } from '../../../src/engine/methods/tree/export-tree.ts';
import { BASE } from './corpus.ts';
import { fit } from './fitted.ts';

const data = fit(BASE);
const linesOf = (format: TreeFormat, name = '事故"甲"<乙>', maxDepth?: number): string[] =>
  exportTree(data, (category) => [name, '火灾'][category], format, maxDepth)
    .trimEnd()
    .split('\n');

describe('exportTree', () => {
  it('writes rules', () => {
    expect(linesOf('RULES')).toEqual([
      'Rule 1: how many of these occur? 地震 余震 震源 震级',
      '  0: go to rule 2',
      '  1-4: 事故"甲"<乙> (2 documents, confidence 0.75)',
      'Rule 2: how many of these occur? 火灾 浓烟 消防 起火',
      '  0: (off topic) (0 documents, confidence 0.75)',
      '  1-4: 火灾 (2 documents, confidence 0.75)',
    ]);
  });

  it('writes DOT, down to a depth', () => {
    expect(linesOf('DOT', undefined, 1)).toEqual([
      'digraph tree {',
      '  node [shape=box];',
      '  n0 [label="地震 余震 震源 震级\\n4 documents"];',
      '  n1 [label="火灾\\n2 documents, confidence 0.75, splits further", style=rounded];',
      '  n0 -> n1 [label="0"];',
      '  n4 [label="事故\\"甲\\"<乙>\\n2 documents, confidence 0.75", style=rounded];',
      '  n0 -> n4 [label="1-4"];',
      '}',
    ]);
  });

  it('writes Mermaid', () => {
    expect(linesOf('MERMAID')).toEqual([
      'flowchart TD',
      '  n0["地震 余震 震源 震级<br>4 documents"]',
      '  n0 -->|"0"| n1["火灾 浓烟 消防 起火<br>2 documents"]',
      '  n1 -->|"0"| n2("(off topic)<br>0 documents, confidence 0.75")',
      '  n1 -->|"1-4"| n3("火灾<br>2 documents, confidence 0.75")',
      '  n0 -->|"1-4"| n4("事故#34;甲#34;#60;乙#62;<br>2 documents, confidence 0.75")',
    ]);
  });

  it('escapes what each format would otherwise read as its own syntax', () => {
    const name = '\\N&lt;\n#35;`';
    expect(linesOf('DOT', name).join()).toContain('"\\\\N&amp;lt; #35;`\\n');
    expect(linesOf('MERMAID', name).join()).toContain('"#92;N#38;lt#59; #35;35#59;#96;<br>');
  });

  it('writes one rule for a tree cut at its root', () => {
    expect(linesOf('RULES', '地震', 0)).toEqual(['Always: 地震 (4 documents, confidence 0.42, splits further)']);
  });
});
