import { Button, Checkbox, Group, Modal, Radio, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { REDACTION_WARNING } from '../../../core/present/report/redaction.ts';
import { EXPORT_FORMATS, type ExportFormat, type View } from '../../../core/present/view.ts';
import { answer } from '../../api/client.ts';
import { saveFile } from '../../api/host.ts';
import { finished } from '../../api/jobs.ts';
import { search } from '../api.ts';
import { useFirstPage } from '../list/pages.ts';

export function ExportButton({ view }: { view: View }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const [format, setFormat] = useState<ExportFormat>('csv');
  const [redact, setRedact] = useState(false);
  const total = useFirstPage(view).data?.total ?? 0;
  const exporting = useMutation({
    mutationFn: async () => {
      // The rail shows the progress, with Cancel.
      close();
      await saveFile(
        await finished(answer(search.export.$post({ json: { view, format, redact } }))),
      );
    },
  });
  return (
    <>
      <Button
        variant="default"
        leftSection={<Download size={14} />}
        disabled={total === 0}
        loading={exporting.isPending}
        onClick={open}
      >
        Export
      </Button>
      <Modal opened={opened} onClose={close} title="Export this view">
        <Stack gap="sm">
          <Text>
            The file will hold the list as it is sorted and folded, with any predictions, facts and
            places. Its times are in UTC.
          </Text>
          <Radio.Group
            label="Format"
            size="xs"
            value={format}
            onChange={(chosen) => setFormat(chosen)}
          >
            <Group mt={4}>
              {Object.entries(EXPORT_FORMATS).map(([value, label]) => (
                <Radio key={value} value={value} label={label} />
              ))}
            </Group>
          </Radio.Group>
          <Checkbox
            label="Redact"
            description={REDACTION_WARNING}
            checked={redact}
            onChange={(event) => setRedact(event.currentTarget.checked)}
          />
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={close}>
              Cancel
            </Button>
            <Button data-autofocus onClick={() => exporting.mutate()}>
              Export {countOf(total, 'post')}
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
