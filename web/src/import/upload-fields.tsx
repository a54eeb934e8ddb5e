import type { ReactNode } from 'react';
import {
  COLUMN_ROLES,
  type ColumnRole,
  type ImportReport,
  NO_COLUMN,
  type TextOption,
  type UploadOptions,
} from '../api/upload.ts';
import { Checkbox, Field, Select } from '../ui/fields.tsx';
import { columnNames, modeNames, t } from './messages.ts';

interface Props {
  options: UploadOptions;
  /** Known also where a file was refused for want of a column, and so has no layout. */
  columns: string[];
  layout?: ImportReport['layouts'][number];
  onChange(change: Partial<UploadOptions>): void;
}

export function UploadFields({ options, columns, layout, onChange }: Props): ReactNode {
  const kept = options.metadataColumn ?? [];
  const spare = columns.filter((name) => !Object.values(layout?.roles ?? {}).includes(name));

  // Each change reads the whole file again, so a typed value counts only once its field is left.
  const typed = (option: TextOption, label: string, placeholder?: string): ReactNode => (
    <Field key={option} label={label}>
      <input
        defaultValue={options[option]}
        placeholder={placeholder}
        onBlur={({ target }) => onChange({ [option]: target.value || undefined })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
    </Field>
  );

  function column(role: ColumnRole): ReactNode {
    const option = `${role}Column` as const;
    const found = layout?.roles[role];
    const choices = new Map(columns.map((name) => [name, name]));
    if (role !== 'text') choices.set(NO_COLUMN, t.noColumn);
    return (
      <Field key={option} label={columnNames[role]}>
        <Select
          value={options[option] ?? ''}
          none={found && !options[option] ? t.detected(found) : t.automatic}
          options={Object.fromEntries(choices)}
          onChange={(name) => onChange({ [option]: name || undefined })}
        />
      </Field>
    );
  }

  return (
    <>
      <Field label={t.mode}>
        <Select value={options.mode} options={modeNames} onChange={(mode) => onChange({ mode })} />
      </Field>
      {columns.length > 0 && <div className="grid">{COLUMN_ROLES.map(column)}</div>}
      <details>
        <summary>{t.moreOptions}</summary>
        <div className="stack">
          <div className="grid">
            {typed('listSeparator', t.listSeparator)}
            {typed('labelSeparator', t.labelSeparator)}
            {typed('sheet', t.sheet, t.nameOrNumber)}
            {typed('encoding', t.encoding, layout?.encoding)}
          </div>
          {spare.length > 0 && (
            <fieldset className="row" aria-label={t.keepColumns}>
              <strong className="small">{t.keepColumns}</strong>
              {spare.map((name) => (
                <Checkbox
                  key={name}
                  label={name}
                  checked={kept.includes(name)}
                  onChange={({ target }) =>
                    onChange({
                      metadataColumn: target.checked ? [...kept, name] : kept.filter((other) => other !== name),
                    })
                  }
                />
              ))}
            </fieldset>
          )}
          <Checkbox
            label={t.manyCategories}
            checked={options.manyCategories ?? false}
            onChange={({ target }) => onChange({ manyCategories: target.checked })}
          />
        </div>
      </details>
    </>
  );
}
