import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  hint?: string;
  /** Controls, set beside the title. */
  children?: ReactNode;
}

export function PageHeading({ title, hint, children }: Props): ReactNode {
  return (
    <header className="heading">
      <div>
        <h1>{title}</h1>
        <p className="muted">{hint}</p>
      </div>
      <div className="row">{children}</div>
    </header>
  );
}

export function Card({ title, hint, actions, children }: Props & { actions?: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <header className="heading">
        <div>
          <h2 id={id}>{title}</h2>
          {hint && <p className="muted small">{hint}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
