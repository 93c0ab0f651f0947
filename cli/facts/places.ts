import type { Command } from 'commander';
import { type Layer, LAYER_NAMES, LAYERS } from '../../core/present/facts/layers.ts';
import { countOf } from '../../core/present/format.ts';
import { choice, integerFrom } from '../options.ts';
import { queryCommand } from '../search/dashed-query.ts';
import { type JsonOption, print, withCase } from '../terminal.ts';

interface Options extends JsonOption {
  layer?: Layer;
  within?: string;
  limit: number;
  output?: string;
  redact?: boolean;
}

async function listPlaces(dir: string, query: string, options: Options): Promise<void> {
  const { ensureLocated } = await import('../../core/places/locate.ts');
  const { exportGeoJson } = await import('../../core/places/geojson.ts');
  const { placesOfPosts } = await import('../../core/places/map.ts');
  const { selectionSql } = await import('../../core/search/selection.ts');
  const { within, output, redact } = options;
  const layers = options.layer ? [options.layer] : LAYER_NAMES;
  const selection = { query: query.trim() };
  await withCase(dir, async (theCase, job) => {
    await ensureLocated(theCase, job);
    if (output !== undefined) {
      const places = await exportGeoJson(theCase, output, { selection, layers, within, redact });
      return print(
        options,
        { places, file: output },
        () => `Wrote ${countOf(places, 'place')} to ${output}.`,
      );
    }
    const all = await placesOfPosts(theCase, await selectionSql(theCase, selection), {
      within,
      most: options.limit,
    });
    const places = all.filter(({ layer }) => layers.includes(layer));
    const lines = layers.flatMap((layer) => {
      const listed = places.filter((place) => place.layer === layer);
      return listed.length > 0
        ? [
            LAYERS[layer].title,
            ...listed.map(({ id, posts }) => `${String(posts).padStart(8)}  ${id}`),
          ]
        : [];
    });
    print(options, { places }, () =>
      lines.length > 0 ? lines : 'These posts point to no known place.',
    );
  });
}

export function addPlaceCommands(program: Command): void {
  queryCommand(program, 'places')
    .description('list the places that posts name, were sent from, or give as home')
    .argument('<case>')
    .argument('[query]', 'only the posts that match', '')
    .addOption(choice('--layer <layer>', 'one kind of evidence only', LAYER_NAMES))
    .option('--within <region>', 'only places in this region or country')
    .option('--limit <n>', 'the most places to list in each layer', integerFrom(1), 20)
    .option('-o, --output <file>', 'write all the places as GeoJSON')
    .option('--redact', 'round the positions in that file to about 11 km')
    .action(listPlaces);

  program
    .command('gazetteer <case> [file]')
    .description('add local places from a table with the columns name, latitude and longitude')
    .option('--clear', 'first remove those added before')
    .action(
      async (dir: string, file: string | undefined, options: JsonOption & { clear?: boolean }) => {
        const { changeGazetteer, localPlaces } = await import('../../core/places/local-places.ts');
        const places = await withCase(dir, async (theCase) => {
          if (file !== undefined || options.clear)
            await changeGazetteer(theCase, { path: file, clear: options.clear });
          return localPlaces(theCase);
        });
        print(
          options,
          { places },
          () => `The case’s own gazetteer has ${countOf(places.length, 'place')}.`,
        );
      },
    );
}
