import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AccountSuggestion, Reach } from '../../core/present/questions/accounts.ts';
import type { ClaimSuggestion } from '../../core/present/questions/claims.ts';
import type { Gap } from '../../core/present/questions/gaps.ts';
import type { SpotCheck } from '../../core/questions/checks/shares.ts';
import type { ClaimHistory } from '../../core/questions/claims/history.ts';
import type { Coverage } from '../../core/questions/coverage/coverage.ts';
import type { ExclusionSuggestion } from '../../core/questions/exclusions/suggest.ts';
import { answer, client } from '../api/client.ts';

export const questions = client('questions');

/** The gaps in the collection, in order of time. */
export function useGaps(): UseQueryResult<Gap[]> {
  return useQuery({ queryKey: ['gaps'], queryFn: () => answer(questions.gaps.$get()) });
}

export function useCoverage(): UseQueryResult<Coverage> {
  return useQuery({ queryKey: ['coverage'], queryFn: () => answer(questions.coverage.$get()) });
}

export function useSuggestedExclusions(): UseQueryResult<ExclusionSuggestion[]> {
  return useQuery({
    queryKey: ['suggested exclusions'],
    queryFn: () => answer(questions.exclusions.suggestions.$get()),
  });
}

export function useClaims(): UseQueryResult<ClaimHistory[]> {
  return useQuery({ queryKey: ['claims'], queryFn: () => answer(questions.claims.$get()) });
}

export function useSuggestedClaims(): UseQueryResult<ClaimSuggestion[]> {
  return useQuery({
    queryKey: ['suggested claims'],
    queryFn: () => answer(questions.claims.suggestions.$get()),
  });
}

export function useOfficialAccounts(): UseQueryResult<Reach[]> {
  return useQuery({
    queryKey: ['official accounts'],
    queryFn: () => answer(questions.accounts.$get()),
  });
}

export function useSuggestedAccounts(): UseQueryResult<AccountSuggestion[]> {
  return useQuery({
    queryKey: ['suggested accounts'],
    queryFn: () => answer(questions.accounts.suggestions.$get()),
  });
}

export function useSpotCheck(model: string): UseQueryResult<SpotCheck> {
  return useQuery({
    queryKey: ['spot check', model],
    queryFn: () => answer(questions.checks.state.$post({ json: { model } })),
  });
}

/** The models that have been run on the case. */
export function useCheckableModels(): UseQueryResult<string[]> {
  return useQuery({
    queryKey: ['checkable models'],
    queryFn: () => answer(questions.checks.models.$get()),
  });
}
