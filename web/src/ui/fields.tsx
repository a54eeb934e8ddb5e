import { type ComponentProps, cloneElement, type ReactElement, type ReactNode, useId } from 'react';

interface FieldProps {
  label: string;
  hint?: string;
  children: ReactElement<ComponentProps<'input'>>;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Checkbox({ label, ...rest }: ComponentProps<'input'> & { label: string }): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<'select'>, 'onChange'> {
  /** Values that are their own names, or names by value. */
  options: readonly Value[] | Record<Value, string>;
  /** The name of a first, empty choice. */
  none?: string;
  onChange?(value: Value): void;
}

export function Select<Value extends string>({ options, none, onChange, ...rest }: SelectProps<Value>): ReactNode {
  const entries: string[][] = Array.isArray(options) ? options.map((value) => [value, value]) : Object.entries(options);
  return (
    <select onChange={({ target }) => onChange?.(target.value as Value)} {...rest}>
      {none && <option value="">{none}</option>}
      {entries.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface SegmentsProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

export function Segments<Value extends string>({ label, options, value, onChange }: SegmentsProps<Value>): ReactNode {
  return (
    <fieldset className="segments" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}
