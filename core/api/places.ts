import { z } from 'zod';
import { exportGeoJson } from '../places/geojson.ts';
import { changeGazetteer, localPlaces } from '../places/local-places.ts';
import {
  casePlaces,
  listRegions,
  MOST_MAPPED,
  placesOfPosts,
  unknownNames,
} from '../places/map.ts';
import { LAYER_NAMES } from '../present/facts/layers.ts';
import { selectionSchema, selectionSql } from '../search/selection.ts';
import { body, routes } from './route.ts';

const mapped = z.object({ selection: selectionSchema, within: z.string().default('') });

export const placeRoutes = routes()
  .post('/map', body(mapped), async (c) => {
    const theCase = c.var.session.case;
    const { selection, within } = c.req.valid('json');
    const isWhole = !selection.query && (selection.from ?? selection.to) === undefined && !within;
    if (isWhole) return c.json(await casePlaces.recall(theCase));
    return c.json(
      await placesOfPosts(theCase, await selectionSql(theCase, selection), {
        within,
        most: MOST_MAPPED,
      }),
    );
  })
  .get('/regions', async (c) => c.json(await listRegions(c.var.session.case)))
  .post(
    '/export',
    body(mapped.extend({ layers: z.array(z.enum(LAYER_NAMES)), redact: z.boolean() })),
    async (c) => {
      const { session } = c.var;
      const write = (path: string): Promise<number> =>
        exportGeoJson(session.case, path, c.req.valid('json'));
      return c.json(await session.files.produce('places.geojson', write));
    },
  )
  .get('/gazetteer', async (c) => {
    const theCase = c.var.session.case;
    return c.json({
      local: (await localPlaces(theCase)).length,
      unknown: await unknownNames.recall(theCase),
    });
  })
  .post(
    '/gazetteer',
    body(z.object({ handle: z.string().optional(), clear: z.boolean().optional() })),
    async (c) => {
      const { session } = c.var;
      const { handle, clear } = c.req.valid('json');
      await changeGazetteer(session.case, { path: handle && session.files.pathOf(handle), clear });
      return c.json({});
    },
  );
