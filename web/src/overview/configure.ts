import type { UseMutationResult } from '@tanstack/react-query';
import { useAction } from '../api/hooks.ts';
import { ConfigureDocument, type ConfigureMutation, type ConfigureMutationVariables } from '../generated/operations.ts';
import { common } from '../locale/common.ts';
import { announce } from '../ui/toast.tsx';

export function useConfigure(
  onDone?: () => void,
): UseMutationResult<ConfigureMutation, Error, ConfigureMutationVariables> {
  return useAction(ConfigureDocument, () => {
    announce(common.saved);
    onDone?.();
  });
}
