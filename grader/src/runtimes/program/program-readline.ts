import { lineReader, type LineReaderParts } from '../files/line-reader';
import type { Environment } from '../subject/environment';

interface Options {
  readonly input: NodeJS.ReadableStream;
  readonly output?: { write(text: string): unknown };
  readonly prompt?: string;
}

interface Reader {
  question(query: string, answer?: unknown): unknown;
  resume(): void;
  once(event: string, listener: () => void): void;
}

/** `readline` for a whole program: it also prints its questions and prompts. */
export function programReadline({ bridge, lacks }: Environment): { promises: object } {
  const parts = {
    Emitter: bridge.lend('events'),
    Decoder: Object(bridge.lend('string_decoder')).StringDecoder,
  };

  function createInterface(first: Options | Options['input'], second?: Options['output']): object {
    const options: Options = 'input' in first ? first : { input: first, output: second };
    const reader = lineReader(options.input, parts as LineReaderParts) as Reader;
    const { question } = reader;
    let { prompt = '> ' } = options;
    let isClosed = false;
    reader.once('close', () => (isClosed = true));
    const show = (text: string): void => {
      if (!isClosed) reader.resume();
      options.output?.write(text);
    };
    const prompting = {
      question(query: string, ...rest: unknown[]): unknown {
        if (isClosed) throw Object.assign(new Error('readline was closed'), { code: 'ERR_USE_AFTER_CLOSE' });
        show(query);
        return question(query, rest.at(-1));
      },
      prompt: (): void => show(prompt),
      setPrompt: (text: string): void => void (prompt = text),
      getPrompt: (): string => prompt,
    };
    return lacks.complete('readline.Interface', Object.assign(reader, prompting));
  }

  return lacks.complete('readline', {
    createInterface,
    promises: lacks.complete('readline/promises', { createInterface }),
  });
}
