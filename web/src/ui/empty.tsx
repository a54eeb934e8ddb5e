import { type LucideIcon, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { common } from '../locale/common.ts';
import { Link } from './link.tsx';

interface Props {
  icon: LucideIcon;
  title: string;
  hint?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: Props): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {hint && <p className="muted">{hint}</p>}
      {children}
    </div>
  );
}

export function Untrained(): ReactNode {
  return (
    <Empty icon={Sprout} title={common.untrained} hint={common.untrainedHint}>
      <div className="row">
        <Link className="button primary" to={{ view: 'overview' }}>
          {common.addDocuments}
        </Link>
        <Link className="button" to={{ view: 'start' }}>
          {common.startWithout}
        </Link>
      </div>
    </Empty>
  );
}
