import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  /** `figure` is set right; `spare` is left out of a narrow window; `wide` takes the room that is left. */
  look?: 'figure' | 'figure spare' | 'wide';
  hint?: string;
  cell(row: Row): ReactNode;
}

interface Props<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
  keyOf(row: Row, at: number): string | number;
}

export function Table<Row>({ columns, rows, keyOf }: Props<Row>): ReactNode {
  return (
    <div className="scrolls">
      <table className="table">
        <thead>
          <tr>
            {columns.map(({ title, look, hint }) => (
              <th key={title} scope="col" className={look} title={hint}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={keyOf(row, at)}>
              {columns.map(({ title, look, cell }) => (
                <td key={title} className={look}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
