import type { ReactNode } from 'react';
import { Link } from '../ui/link.tsx';
import { useClassifier } from './classifier.ts';
import { t, viewNames } from './messages.ts';

/** The page shows the present model, which is not what callers get while a version is promoted. */
export function PromotionNote(): ReactNode {
  const { promotedVersion } = useClassifier();
  if (!promotedVersion) return null;
  return (
    <p className="note">
      {t.promoted(promotedVersion.name)} <Link to={{ view: 'history' }}>{viewNames.history}</Link>
    </p>
  );
}
