import { NativeSelect, Paper } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { showScreen } from '../../shell/view.ts';
import { useCheckableModels, useSpotCheck } from '../api.ts';
import { TextButton } from '../parts/buttons.tsx';
import { Columns } from '../parts/layout.tsx';
import { Reading } from './Reading.tsx';
import { Shares } from './Shares.tsx';

function SpotChecks({ models }: { models: string[] }): ReactNode {
  const [model, setModel] = useState(models.includes('type') ? 'type' : models[0]);
  const choice = (
    <NativeSelect
      aria-label="Model"
      data={models}
      value={model}
      onChange={(event) => setModel(event.currentTarget.value)}
    />
  );
  return (
    <Loaded query={useSpotCheck(model)}>
      {(check) => (
        <Columns widths="1fr 1fr">
          <Reading key={model} check={check} />
          <Shares check={check} actions={choice} />
        </Columns>
      )}
    </Loaded>
  );
}

export function SpotChecksTab(): ReactNode {
  return (
    <Loaded query={useCheckableModels()}>
      {(names) =>
        names.length > 0 ? (
          <SpotChecks models={names} />
        ) : (
          <Paper withBorder py="xl">
            <Empty title="No model has labelled these posts yet">
              Run the analyses from the{' '}
              <TextButton onClick={() => showScreen('Overview')}>Overview</TextButton>, then come
              back to check the shares against posts that you read yourself.
            </Empty>
          </Paper>
        )
      }
    </Loaded>
  );
}
