import type { ReactNode } from 'react';
import { COLUMN_ROLES, type ColumnRole, type ImportReport, type UploadOptions } from '../api/upload.ts';
import { Field, Select } from '../ui/fields.tsx';
import { columnNames, modeNames, t } from './messages.ts';

interface Props {
  options: UploadOptions;
  layout?: ImportReport['layouts'][number];
  onChange(change: Partial<UploadOptions>): void;
}

export function UploadFields({ options, layout, onChange }: Props): ReactNode {
  // Each change reads the whole file again, so a typed value counts only once its field is left.
  const typed = (option: keyof UploadOptions, label: string, placeholder?: string): ReactNode => (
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
    if (!layout) return typed(option, columnNames[role], t.nameOrNumber);
    const found = layout.roles[role];
    return (
      <Field key={option} label={columnNames[role]}>
        <Select
          value={(options[option] && found) ?? ''}
          none={found && !options[option] ? t.detected(found) : t.automatic}
          options={layout.columns}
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
      <div className="grid">{COLUMN_ROLES.map(column)}</div>
      <details>
        <summary>{t.moreOptions}</summary>
        <div className="grid">
          {typed('labelSeparator', t.labelSeparator)}
          {typed('sheet', t.sheet, t.nameOrNumber)}
          {typed('encoding', t.encoding, layout?.encoding)}
        </div>
      </details>
    </>
  );
}
