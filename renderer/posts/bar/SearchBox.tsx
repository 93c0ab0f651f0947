import { CloseButton, Combobox, Loader, Paper, TextInput, useCombobox } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import type { QueryCheck } from '../../../core/search/check.ts';
import { answer } from '../../api/client.ts';
import { finished } from '../../api/jobs.ts';
import { refresh } from '../../api/queries.ts';
import { useCase } from '../../shell/open-case.ts';
import type { ScreenName } from '../../shell/screens.ts';
import { select, showPosts, useSelection, useView } from '../../shell/view.ts';
import { search } from '../api.ts';
import { useArrangement } from '../arrangement.ts';
import { askForFirstPage } from '../list/pages.ts';
import { remember, useHistory } from './history.ts';

const MOST_SUGGESTIONS = 8;
/** From any other screen, a search moves to Posts, where its result can be seen. */
const SHOW_THE_SELECTION: ScreenName[] = ['Facts', 'Questions'];

function leadsToPosts(query: string): boolean {
  return query !== '' && !SHOW_THE_SELECTION.includes(useView.getState().screen);
}

async function check(query: string): Promise<QueryCheck> {
  const found = await answer(search.check.$post({ json: { query } }));
  if (!found.needsLanguages) return found;
  await finished(answer(search.languages.$post()));
  void refresh();
  return check(query);
}

export function SearchBox(): ReactNode {
  const { dir } = useCase();
  const selection = useSelection();
  const [arrangement] = useArrangement();
  const input = useRef<HTMLInputElement>(null);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  // What is typed holds until the selection changes, whether from here or from a chart.
  const [draft, setDraft] = useState({ over: selection, text: selection.query, problem: '' });
  const { text, problem } =
    draft.over === selection ? draft : { text: selection.query, problem: '' };
  const type = (typed: string, wrong = ''): void =>
    setDraft({ over: selection, text: typed, problem: wrong });
  const checking = useMutation({ mutationFn: check });
  useHotkeys([['/', () => input.current?.select()]]);
  useHotkeys([['mod+K', () => input.current?.select()]], []);

  const submit = (query: string): void => {
    type(query);
    combobox.closeDropdown();
    const onSuccess = ({ problem: found }: QueryCheck): void => {
      if (found) {
        type(query, found.message);
        input.current?.setSelectionRange(found.span.start, found.span.end);
        return;
      }
      void remember(dir, query);
      (leadsToPosts(query) ? showPosts : select)({ ...useView.getState().selection, query });
    };
    // An operator may need work done first, such as detecting languages.
    if (leadsToPosts(query) && !query.includes(':')) {
      askForFirstPage({ ...selection, query, ...arrangement });
    }
    checking.mutate(query, { onSuccess });
  };
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    submit(text.trim());
  };

  const filter = text === selection.query ? '' : text.toLowerCase();
  const suggestions = useHistory(dir)
    .filter((query) => query !== text && query.toLowerCase().includes(filter))
    .slice(0, MOST_SUGGESTIONS);
  return (
    <form role="search" style={{ flex: 1, position: 'relative' }} onSubmit={onSubmit}>
      <Combobox store={combobox} onOptionSubmit={submit} size="xs" shadow="md">
        <Combobox.Target>
          <TextInput
            ref={input}
            aria-label="Search posts"
            placeholder='Search posts: words, "a phrase", #tag, from:name, -is:retweet'
            spellCheck={false}
            value={text}
            error={problem !== ''}
            leftSection={checking.isPending ? <Loader size={12} /> : <Search size={14} />}
            rightSection={
              text !== '' && (
                <CloseButton size="sm" aria-label="Clear the search" onClick={() => submit('')} />
              )
            }
            onChange={(event) => {
              type(event.currentTarget.value);
              combobox.resetSelectedOption();
              combobox.openDropdown();
            }}
            onClick={() => combobox.openDropdown()}
            onBlur={() => combobox.closeDropdown()}
          />
        </Combobox.Target>
        <Combobox.Dropdown hidden={problem !== '' || suggestions.length === 0}>
          <Combobox.Options aria-label="Recent searches">
            <Combobox.Group label="Recent searches">
              {suggestions.map((query) => (
                <Combobox.Option key={query} value={query}>
                  {query}
                </Combobox.Option>
              ))}
            </Combobox.Group>
          </Combobox.Options>
        </Combobox.Dropdown>
      </Combobox>
      {problem !== '' && (
        <Paper
          role="alert"
          withBorder
          shadow="md"
          pos="absolute"
          w="100%"
          mt={4}
          p="xs"
          fz="xs"
          style={{ zIndex: 1 }}
        >
          {problem}
        </Paper>
      )}
    </form>
  );
}
