import { useComputedColorScheme } from '@mantine/core';
import { useElementSize, useViewportSize } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, type RefObject, useMemo } from 'react';
import type { PlacedPosts } from '../../../core/places/map.ts';
import { LAYER_NAMES } from '../../../core/present/facts/layers.ts';
import { Plot } from '../../components/chart/Plot.tsx';
import { Failure, Waiting } from '../../components/Loaded.tsx';
import { mapFigure } from './map-figure.ts';
import { loadOutlines } from './outlines.ts';

interface Props {
  places: PlacedPosts[];
  plot: RefObject<HTMLDivElement | null>;
  onPick: (place: PlacedPosts) => void;
}

const LEAST_HEIGHT = 340;
/** The search bar, the headings and the map's controls. */
const HEIGHT_OF_THE_REST = 320;

export function PlaceMap({ places, plot, onPick }: Props): ReactNode {
  const outlines = useQuery({ queryKey: ['outlines'], queryFn: loadOutlines, staleTime: 'static' });
  const scheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const { ref, width } = useElementSize();
  const height = Math.max(LEAST_HEIGHT, useViewportSize().height - HEIGHT_OF_THE_REST);
  const layers = useMemo(
    () =>
      LAYER_NAMES.map((name) => places.filter(({ layer }) => layer === name)).filter(
        (layer) => layer.length > 0,
      ),
    [places],
  );
  const figure = useMemo(
    () => outlines.data && width > 0 && mapFigure(layers, outlines.data, width / height, scheme),
    [layers, outlines.data, width, height, scheme],
  );
  if (outlines.isError) return <Failure error={outlines.error} />;
  return (
    <div ref={ref}>
      {figure ? (
        <Plot
          bundle="maps"
          figure={figure}
          label="Map of the places that the selected posts point to"
          height={height}
          elementRef={plot}
          onPick={(layer, point) => onPick(layers[layer][point])}
        />
      ) : (
        <Waiting />
      )}
    </div>
  );
}
