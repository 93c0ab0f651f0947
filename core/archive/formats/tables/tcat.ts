import type { TableFormat } from '../format.ts';

export const tcat: TableFormat = {
  name: 'dmi-tcat',
  title: 'DMI-TCAT',
  recognises: (has) => has('id', 'created_at', 'from_user_name', 'text'),
  columns: {
    id: 'id',
    text: 'text',
    time: ['time', 'created_at'],
    author: 'from_user_name',
    reply_to: 'in_reply_to_status_id',
    lang: 'lang',
    lat: 'lat',
    lon: 'lng',
    profile_location: 'location',
    links: ['urls_followed', 'urls_expanded'],
  },
  utc: true,
  decoded: true,
};
