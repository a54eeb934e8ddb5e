import './keywords.css';
import type { ReactNode } from 'react';
import type { SnippetFragment } from '../generated/operations.ts';
import { Link } from '../ui/link.tsx';

export function Contexts({ term, contexts }: { term: string; contexts: SnippetFragment[] }): ReactNode {
  return (
    <ul lang="zh">
      {contexts.map(({ before, match, after, document: { key } }) => (
        <li key={key}>
          <Link className="context plain" to={{ view: 'documents', selections: { search: term, document: key } }}>
            <span>{before}</span>
            <mark>{match}</mark>
            <span>{after}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
