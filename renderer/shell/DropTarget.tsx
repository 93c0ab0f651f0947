import { Center, Overlay, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { acceptFiles } from '../api/host.ts';
import { showError } from '../api/queries.ts';
import { openArchives } from './open-archives.ts';

const holdsFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

/** Archives can be dropped anywhere in the window. */
export function DropTarget(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setHovering(true);
  });
  useWindowEvent('dragleave', (event) => setHovering(event.relatedTarget !== null && hovering));
  useWindowEvent('drop', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setHovering(false);
    acceptFiles([...(event.dataTransfer?.files ?? [])])
      .then(openArchives)
      .catch(showError);
  });
  if (!hovering) return null;
  return (
    <Overlay fixed backgroundOpacity={0.7} style={{ pointerEvents: 'none' }}>
      <Center h="100%">
        <Text size="xl" c="white">
          Drop to import
        </Text>
      </Center>
    </Overlay>
  );
}
