import { getSystemErrorMap } from 'node:util';
import { fail, isObject, messageOf } from '../../core/errors';

/** Throws a system error as one of ours that names the file. Any other error goes on as it is. */
export function failOn(verb: 'read' | 'write', path: string, error: unknown): never {
  if (!isObject(error) || typeof error.errno !== 'number') throw error;
  return fail(
    'bad-option',
    `Cannot ${verb} ${path}: ${getSystemErrorMap().get(error.errno)?.[1] ?? messageOf(error)}.`,
  );
}

export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return failOn('write', path, error);
  }
}
