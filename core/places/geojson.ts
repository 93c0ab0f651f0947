import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Case } from '../case/case.ts';
import { writeOutput } from '../custody/output.ts';
import type { Layer } from '../present/facts/layers.ts';
import type { Selection } from '../present/selection.ts';
import { redactorFor } from '../report/redaction/rules.ts';
import { selectionSql } from '../search/selection.ts';
import { placesOfPosts } from './map.ts';

interface MapExport {
  selection: Selection;
  layers: Layer[];
  within?: string;
  redact?: boolean;
}

/** Writes a point for each place of each layer (RFC 7946), and returns how many. */
export async function exportGeoJson(
  theCase: Case,
  path: string,
  options: MapExport,
): Promise<number> {
  const { selection, layers, within, redact } = options;
  const where = await selectionSql(theCase, selection);
  const places = await placesOfPosts(theCase, where, { within, most: Number.MAX_SAFE_INTEGER });
  const redactor = redact ? await redactorFor(theCase) : undefined;
  const features = places
    .filter(({ layer }) => layers.includes(layer))
    .map(({ lat, lon, ...properties }) => ({
      type: 'Feature',
      geometry: {
        type: 'Point',
        coordinates: [lon, lat].map((degrees) => redactor?.position(degrees) ?? degrees),
      },
      properties,
    }));
  const collection = {
    type: 'FeatureCollection',
    attribution: 'Places: GeoNames, CC BY 4.0',
    features,
  };
  await writeOutput(theCase, path, (temporary) => writeFile(temporary, JSON.stringify(collection)));
  await theCase.log('export', {
    format: 'geojson',
    file: basename(path),
    ...options,
    places: features.length,
  });
  return features.length;
}
