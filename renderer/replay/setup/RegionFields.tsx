import { Checkbox, Group, NumberInput, Stack, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Region } from '../../../core/bursts/profile.ts';

interface Props {
  region: Region | null;
  onChange: (region: Region | null) => void;
}

const WORLD = { south: -90, west: -180, north: 90, east: 180 };
const EDGES = { South: 'south', West: 'west', North: 'north', East: 'east' } as const;

export function RegionFields({ region, onChange }: Props): ReactNode {
  const setEdge = (edge: keyof typeof WORLD, degrees: number | string): void => {
    const box = {
      ...(region?.box ?? WORLD),
      [edge]: Number(degrees === '' ? WORLD[edge] : degrees),
    };
    const isWorld = Object.values(EDGES).every((side) => box[side] === WORLD[side]);
    if (region) onChange({ ...region, box: isWorld ? null : box });
  };
  return (
    <Stack gap={6}>
      <Checkbox
        label="Only posts from a region"
        checked={region !== null}
        onChange={({ target }) =>
          onChange(target.checked ? { box: null, names: [], keepUnlocated: true } : null)
        }
      />
      {region && (
        <>
          <Group gap="xs" grow>
            {Object.entries(EDGES).map(([label, edge]) => (
              <NumberInput
                key={edge}
                label={`${label} edge, in degrees`}
                placeholder={`${WORLD[edge]}`}
                defaultValue={region.box?.[edge]}
                hideControls
                onChange={(degrees) => setEdge(edge, degrees)}
              />
            ))}
          </Group>
          <TagsInput
            label="Place names"
            description="For posts with no coordinates: matched against their place or profile location."
            value={region.names}
            onChange={(names) => onChange({ ...region, names })}
          />
          <Checkbox
            label="Keep the posts that give no location"
            checked={region.keepUnlocated}
            onChange={({ target }) => onChange({ ...region, keepUnlocated: target.checked })}
          />
        </>
      )}
    </Stack>
  );
}
