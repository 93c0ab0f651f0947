import { Anchor, MultiSelect, NativeSelect, Select, SimpleGrid } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { ReadOptions } from '../../../core/archive/options.ts';
import type { TablePreview } from '../../../core/archive/reading/preview.ts';
import { type Field, FIELD_NAMES, FIELDS } from '../../../core/present/archive/fields.ts';

interface Props {
  table: TablePreview;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
  /** Choices that are not this table's alone. */
  children: ReactNode;
}

const MAIN_FIELDS: Field[] = ['text', 'time', 'author', 'id'];
const OTHER_FIELDS = FIELD_NAMES.filter((field) => !MAIN_FIELDS.includes(field));
const ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];
const DATE_ORDERS = [
  { value: '', label: 'As the file shows' },
  { value: 'dmy', label: 'Day first: 18/04/2013' },
  { value: 'mdy', label: 'Month first: 04/18/2013' },
];

export function ColumnChoices({ table, options, onChange, children }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const map = { ...table.map, ...options.map };
  const names = table.columns.map(({ name }) => name);
  const chooser = (field: Field): ReactNode => (
    <NativeSelect
      key={field}
      label={FIELDS[field]}
      description={table.columns.find(({ name }) => name === map[field])?.example || '\u00a0'}
      descriptionProps={{
        style: { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
      }}
      inputWrapperOrder={['label', 'input', 'description']}
      data={[{ value: '', label: 'None' }, ...names]}
      value={map[field] ?? ''}
      onChange={(event) =>
        onChange({ ...options, map: { ...options.map, [field]: event.currentTarget.value } })
      }
    />
  );
  const labelColumns = table.columns.filter(
    ({ name, mayBeLabels }) => mayBeLabels && !Object.values(map).includes(name),
  );
  const others = OTHER_FIELDS.filter((field) => showsAll || map[field]);

  return (
    <SimpleGrid cols={4} spacing="xs" verticalSpacing={4}>
      {MAIN_FIELDS.map(chooser)}
      <Select
        label="Time zone, if the file gives none"
        placeholder="From the ids, or else UTC"
        searchable
        clearable
        data={ZONES}
        value={options.timezone ?? null}
        onChange={(zone) => onChange({ ...options, timezone: zone ?? undefined })}
      />
      <NativeSelect
        label="Date order"
        data={DATE_ORDERS}
        value={options.dateOrder ?? table.dateOrder ?? ''}
        onChange={({ currentTarget: { value } }) =>
          onChange({ ...options, dateOrder: (value || undefined) as ReadOptions['dateOrder'] })
        }
      />
      <MultiSelect
        label="Columns to take as labels"
        placeholder={labelColumns.length > 0 ? 'Choose' : 'None looks like labels'}
        data={labelColumns.map(({ name }) => name)}
        value={Object.values(options.labels ?? {})}
        onChange={(chosen) =>
          onChange({ ...options, labels: Object.fromEntries(chosen.map((name) => [name, name])) })
        }
      />
      {children}
      {others.map(chooser)}
      <Anchor
        component="button"
        size="xs"
        ta="left"
        style={{ gridColumn: '1 / -1', justifySelf: 'start' }}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >
        {showsAll ? 'Fewer fields' : 'More fields: position, language, links…'}
      </Anchor>
    </SimpleGrid>
  );
}
