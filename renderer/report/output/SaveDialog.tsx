import { Alert, Button, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { REDACTION_WARNING } from '../../../core/present/report/redaction.ts';
import { answer } from '../../api/client.ts';
import { desktop, saveFile } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { report, useReportChange } from '../api.ts';
import { AllowList } from './AllowList.tsx';
import { EditionChoices, type EditionProps } from './EditionChoices.tsx';
import { saveAsPdf } from './print.ts';

const FORMATS = { html: 'Web page (.html)', pdf: 'PDF', docx: 'Word (.docx)' };
type Format = keyof typeof FORMATS;

export function SaveDialog({
  opened,
  onClose,
  ...choices
}: EditionProps & { opened: boolean; onClose: () => void }): ReactNode {
  const { edition } = choices;
  const [format, setFormat] = useState<Format>('html');
  const save = useReportChange(async () => {
    const json = { format: format === 'pdf' ? 'html' : format, edition } as const;
    const file = await finished(answer(report.write.$post({ json })));
    await (format === 'pdf' ? saveAsPdf(file) : saveFile(file));
    onClose();
  });
  return (
    <Modal opened={opened} onClose={onClose} title="Save the report">
      <Stack gap="sm">
        <Radio.Group aria-label="Format" value={format} onChange={setFormat}>
          <Group>
            {Object.entries(FORMATS).map(([value, label]) => (
              <Radio key={value} value={value} label={label} />
            ))}
          </Group>
        </Radio.Group>
        {format === 'pdf' && !desktop && (
          <Text size="xs" c="dimmed">
            Your browser’s print window will open. Choose “Save as PDF” there.
          </Text>
        )}
        <EditionChoices {...choices} explained />
        {edition.redact && <AllowList />}
        {edition.redact && edition.quotations && (
          <Alert color="yellow" py="xs">
            {REDACTION_WARNING} To be safer, turn off “Quote posts”.
          </Alert>
        )}
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button loading={save.isPending} onClick={() => save.mutate()}>
            Save
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
