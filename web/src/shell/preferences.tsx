import { KeyRound, Languages, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { credentials } from '../api/client.ts';
import { common } from '../locale/common.ts';
import { switchLanguage } from '../locale/language.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { isAskingForKey } from '../ui/error-note.tsx';
import { t } from './messages.ts';
import { switchTheme } from './theme.ts';

export function Preferences(): ReactNode {
  return (
    <div className="preferences">
      <Button look="quiet" icon={Languages} onClick={switchLanguage}>
        {t.otherLanguage}
      </Button>
      <IconButton icon={SunMoon} label={t.switchTheme} onClick={switchTheme} />
      {credentials().authorization && (
        <IconButton icon={KeyRound} label={common.changeKey} onClick={() => isAskingForKey.set(true)} />
      )}
    </div>
  );
}
