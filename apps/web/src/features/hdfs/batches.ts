import { fileLimits } from "@howdah/protocol/files";

/** Sends `items` in as many requests as the server needs, one after another. */
export async function inBatches<Item, Answer>(
  items: readonly Item[],
  send: (batch: Item[]) => Promise<Answer>,
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let start = 0; start < items.length; start += fileLimits.pathsPerRequest) {
    answers.push(await send(items.slice(start, start + fileLimits.pathsPerRequest)));
  }
  return answers;
}
