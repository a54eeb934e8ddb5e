import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { ErrorNote } from '../ui/error-note.tsx';
import { t } from './messages.ts';

interface State {
  error?: Error;
}

/** Keeps the navigation usable when a view fails, as when its script was replaced by an upgrade. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <ErrorNote error={this.state.error}>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </ErrorNote>
    );
  }
}
