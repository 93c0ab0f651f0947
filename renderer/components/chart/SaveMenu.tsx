import { ActionIcon, Menu } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { saveContent } from '../../api/host.ts';
import { showError } from '../../api/queries.ts';
import { type Bundle, loadPlotly } from './plotly.ts';

interface Props {
  title: string;
  /** The `elementRef` of the plot. */
  plot: RefObject<HTMLDivElement | null>;
  csv: () => string;
  bundle?: Bundle;
}

const IMAGE = { width: 1100, height: 480, imageDataOnly: true };

/** Saves a plot as PNG, SVG or CSV. */
export function SaveMenu({ title, plot, csv, bundle = 'charts' }: Props): ReactNode {
  const image = async (format: 'png' | 'svg', scale: number): Promise<string> =>
    (await loadPlotly(bundle)).toImage(plot.current as HTMLDivElement, { ...IMAGE, format, scale });
  const contents = {
    png: async () => Uint8Array.from(atob(await image('png', 2)), (byte) => byte.charCodeAt(0)),
    svg: () => image('svg', 1),
    csv: () => Promise.resolve(csv()),
  };
  const save = async (format: keyof typeof contents): Promise<void> =>
    saveContent(`${title}.${format}`, await contents[format]());
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon size="sm" aria-label={`Save “${title}”`}>
          <Download size={14} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {(['png', 'svg', 'csv'] as const).map((format) => (
          <Menu.Item key={format} onClick={() => void save(format).catch(showError)}>
            Save as {format.toUpperCase()}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
