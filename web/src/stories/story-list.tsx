import '../documents/documents.css';
import type { ReactNode } from 'react';
import type { HeadlineFragment } from '../generated/operations.ts';
import { day } from '../locale/dates.ts';
import { useSelections } from '../shell/address.ts';
import { Link } from '../ui/link.tsx';
import { t } from './messages.ts';

export const headlineOf = ({ representative }: HeadlineFragment): string =>
  representative.title || representative.excerpt;

export const daysOf = ({ firstAt, lastAt }: HeadlineFragment): string =>
  [...new Set([firstAt, lastAt].map(day))].join(' – ');

export function StoryList({ stories }: { stories: HeadlineFragment[] }): ReactNode {
  const selections = useSelections();
  return (
    <ul className="document-list">
      {stories.map((story) => (
        <li key={story.id}>
          <Link className="document-row" to={{ selections: { ...selections, story: story.id } }}>
            <strong className="clipped" lang="zh">
              {headlineOf(story)}
            </strong>
            <span className="row small">
              <span className={story.size > 1 ? 'chip lit' : 'muted'}>{t.reports(story.size)}</span>
              <span className="muted">{daysOf(story)}</span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
