// All that `expect` uses of `jest-message-util`, which itself reads source files to quote them.
export function separateMessageFromStack(text: string): { message: string; stack: string } {
  return { message: text.split('\n    at ')[0], stack: '' };
}

export function formatStackTrace(): string {
  return '';
}

export function formatExecError(error: Error): string {
  return String(error);
}
