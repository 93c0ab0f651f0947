import { Badge, Button, Paper, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countOf } from '../../../core/present/format.ts';
import {
  type ClaimSuggestion,
  VERDICT_LOOKS,
  verdictTitle,
  whySuggested,
} from '../../../core/present/questions/claims.ts';
import { answer } from '../../api/client.ts';
import { Empty } from '../../components/Empty.tsx';
import { Loaded } from '../../components/Loaded.tsx';
import { Panel } from '../../components/Panel.tsx';
import { PostList } from '../../posts/PostList.tsx';
import { useSelection } from '../../shell/view.ts';
import { questions, useClaims, useSuggestedClaims } from '../api.ts';
import { DismissButton } from '../parts/buttons.tsx';
import { Choice } from '../parts/Choice.tsx';
import { Columns, Note } from '../parts/layout.tsx';
import { ClaimDetail } from './ClaimDetail.tsx';
import { ClaimDialog, type ClaimWords } from './ClaimDialog.tsx';

function Preview({
  suggestion,
  onEnter,
}: {
  suggestion: ClaimSuggestion;
  onEnter: () => void;
}): ReactNode {
  const { title, query } = suggestion;
  const buttons = (
    <>
      <Button onClick={onEnter}>Enter in the register</Button>
      <DismissButton kind="claim" query={query} />
    </>
  );
  return (
    <Panel
      title={title}
      lead={`${whySuggested(suggestion)}. That says nothing of whether it is true.`}
      actions={buttons}
    >
      <PostList selection={{ query }} fold="copies" height={390} />
    </Panel>
  );
}

export function ClaimsTab(): ReactNode {
  const [claims, suggestions] = [useClaims(), useSuggestedClaims()];
  const selection = useSelection();
  /** A claim's number, or a suggestion's query. */
  const [picked, pick] = useState<number | string>();
  const [entering, setEntering] = useState<ClaimWords>();
  const pickedSuggestion = suggestions.data?.find(({ query }) => query === picked);
  const claim = pickedSuggestion
    ? undefined
    : (claims.data?.find(({ id }) => id === picked) ?? claims.data?.at(0));
  const suggestion = claim ? undefined : (pickedSuggestion ?? suggestions.data?.at(0));
  const enter = async (json: ClaimWords): Promise<void> =>
    pick((await answer(questions.claims.add.$post({ json }))).id);
  const add = (
    <Button
      variant="default"
      leftSection={<Plus size={14} />}
      onClick={() => setEntering({ title: '', query: selection.query })}
    >
      Add a claim
    </Button>
  );
  return (
    <Columns widths="330px minmax(0, 1fr)">
      <Stack gap="sm">
        <Panel title="Register" actions={add}>
          <Loaded query={claims}>
            {(register) =>
              register.length === 0 ? (
                <Note>The rumours and assertions that you enter here go into the report.</Note>
              ) : (
                register.map(({ id, title, verdict, repeating }) => (
                  <Choice
                    key={id}
                    title={title}
                    note={countOf(repeating, 'post')}
                    aside={
                      <Badge color={verdict ? VERDICT_LOOKS[verdict].colour : 'gray'}>
                        {verdictTitle(verdict)}
                      </Badge>
                    }
                    isChosen={id === claim?.id}
                    onChoose={() => pick(id)}
                  />
                ))
              )
            }
          </Loaded>
        </Panel>
        <Panel title="Suggested claims" lead="Much copied, or drawing “fake” or “not true”">
          <Loaded query={suggestions}>
            {(found) =>
              found.length === 0 ? (
                <Note>Nothing else is much copied or doubted.</Note>
              ) : (
                found.map((each) => (
                  <Choice
                    key={each.query}
                    title={each.title}
                    note={whySuggested(each)}
                    isChosen={each === suggestion}
                    onChoose={() => pick(each.query)}
                  />
                ))
              )
            }
          </Loaded>
        </Panel>
      </Stack>
      {claim && <ClaimDetail key={claim.id} claim={claim} />}
      {suggestion && (
        <div style={{ position: 'sticky', top: 0 }}>
          <Preview suggestion={suggestion} onEnter={() => setEntering(suggestion)} />
        </div>
      )}
      {!claim && !suggestion && suggestions.isSuccess && (
        <Paper withBorder>
          <Empty title="No claims yet">
            Search for a rumour that you know of, then add it to follow its spread and its
            correction.
          </Empty>
        </Paper>
      )}
      {entering && (
        <ClaimDialog
          title="Enter a claim"
          initial={entering}
          save={enter}
          onClose={() => setEntering(undefined)}
        />
      )}
    </Columns>
  );
}
