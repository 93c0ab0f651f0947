import { Button, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { countOf } from '../../../core/present/format.ts';
import { whySuggested } from '../../../core/present/questions/accounts.ts';
import { answer } from '../../api/client.ts';
import { useAction } from '../../api/queries.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostsLink } from '../../components/PostsLink.tsx';
import { questions, useOfficialAccounts, useSuggestedAccounts } from '../api.ts';
import { DismissButton, IconButton } from '../parts/buttons.tsx';
import { Choice } from '../parts/Choice.tsx';
import { Columns, DividedList, Item, Note } from '../parts/layout.tsx';
import { AccountDetail } from './AccountDetail.tsx';
import { NetworkButton } from './NetworkButton.tsx';

type Add = (names: string[]) => void;

function NameForm({ onAdd }: { onAdd: Add }): ReactNode {
  const [typed, setTyped] = useState('');
  const names = typed.split(/[,;]|\s(?=@)/).filter((name) => name.trim() !== '');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onAdd(names);
    setTyped('');
  };
  return (
    <Group component="form" gap={6} mt={6} wrap="nowrap" onSubmit={submit}>
      <TextInput
        flex={1}
        aria-label="Account name"
        placeholder="@name"
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <Button type="submit" variant="default" disabled={names.length === 0}>
        Add
      </Button>
    </Group>
  );
}

function Suggestions({ onAdd }: { onAdd: Add }): ReactNode {
  return (
    <Panel title="Suggested accounts">
      <Loaded query={useSuggestedAccounts()}>
        {(found) =>
          found.length === 0 ? (
            <Note>No other account looks like an agency’s.</Note>
          ) : (
            <DividedList>
              {found.map((account) => (
                <Item
                  key={account.name}
                  actions={
                    <>
                      <IconButton
                        label={`Name @${account.name} as official`}
                        Icon={Plus}
                        onClick={() => onAdd([account.name])}
                      />
                      <DismissButton kind="account" query={account.query} />
                    </>
                  }
                >
                  <Text>
                    @{account.name}{' '}
                    <PostsLink to={{ query: account.query }}>
                      {countOf(account.posts, 'post')}
                    </PostsLink>
                  </Text>
                  <Note>{whySuggested(account)}</Note>
                </Item>
              ))}
            </DividedList>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function AccountsTab(): ReactNode {
  const accounts = useOfficialAccounts();
  const [picked, pick] = useState<string>();
  const chosen = accounts.data?.find(({ name }) => name === picked) ?? accounts.data?.at(0);
  const add = useAction(async (names: string[]) => {
    const { added } = await answer(questions.accounts.add.$post({ json: { names } }));
    pick(added[0]);
  });
  return (
    <Columns widths="300px minmax(0, 1fr)">
      <Stack gap="sm">
        <Panel title="Official accounts" actions={<NetworkButton />}>
          <Loaded query={accounts}>
            {(named) =>
              named.map(({ name, retweets }) => (
                <Choice
                  key={name}
                  title={`@${name}`}
                  note={countOf(retweets, 'retweet')}
                  isChosen={name === chosen?.name}
                  onChoose={() => pick(name)}
                />
              ))
            }
          </Loaded>
          <NameForm onAdd={add.mutate} />
        </Panel>
        <Suggestions onAdd={add.mutate} />
      </Stack>
      {chosen && <AccountDetail key={chosen.name} reach={chosen} />}
      {accounts.data?.length === 0 && (
        <Paper withBorder py="xl">
          <Empty title="Did our warnings get through?">
            Name the official accounts to see how each message spread, what people asked them, and
            how their warnings stand against the first reports. They also keep their names in a
            redacted report.
          </Empty>
        </Paper>
      )}
    </Columns>
  );
}
