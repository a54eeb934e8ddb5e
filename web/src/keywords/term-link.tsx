import type { ReactNode } from 'react';
import { useSelections } from '../shell/address.ts';
import { Link } from '../ui/link.tsx';

export function TermLink({ term, className }: { term: string; className: string }): ReactNode {
  return (
    <Link className={className} to={{ selections: { ...useSelections(), term } }}>
      {term}
    </Link>
  );
}

export function TermChips({ terms }: { terms: string[] }): ReactNode {
  return (
    <div className="chips">
      {terms.map((term) => (
        <TermLink key={term} term={term} className="chip" />
      ))}
    </div>
  );
}

export const textsOf = (keywords: { term: { text: string } }[]): string[] => keywords.map(({ term }) => term.text);
