import { Button, SegmentedControl } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Screen } from '../components/Screen.tsx';
import { Custody } from './custody/Custody.tsx';
import { DraftEditor } from './draft/DraftEditor.tsx';
import { FULL_EDITION } from './output/EditionChoices.tsx';
import { Preview } from './output/Preview.tsx';
import { SaveDialog } from './output/SaveDialog.tsx';

const LEADS = {
  Edit: 'Drafted from the analyses. Make it your own.',
  Preview: 'The report as a reader will get it.',
  Custody: 'Show that nothing has changed, and hand the case on.',
};
type Tab = keyof typeof LEADS;

export default function ReportScreen(): ReactNode {
  const [tab, setTab] = useState<Tab>('Edit');
  const [edition, setEdition] = useState(FULL_EDITION);
  const [saving, saveDialog] = useDisclosure();
  const actions = (
    <>
      <SegmentedControl data={Object.keys(LEADS) as Tab[]} value={tab} onChange={setTab} />
      <Button leftSection={<Download size={14} />} onClick={saveDialog.open}>
        Save report
      </Button>
    </>
  );
  return (
    <Screen title="Report" lead={LEADS[tab]} actions={actions} fill>
      {tab === 'Edit' && <DraftEditor />}
      {tab === 'Preview' && <Preview edition={edition} onChange={setEdition} />}
      {tab === 'Custody' && <Custody />}
      <SaveDialog
        opened={saving}
        onClose={saveDialog.close}
        edition={edition}
        onChange={setEdition}
      />
    </Screen>
  );
}
