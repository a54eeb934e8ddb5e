import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  look?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
}

export function Button({ look, icon: Icon, className, children, ...rest }: Props): ReactNode {
  return (
    <button type="button" className={['button', look, className].join(' ')} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { label: string }): ReactNode {
  return <Button look="quiet" className="square" aria-label={label} title={label} {...rest} />;
}
