/** Passes an upload on, and throws what `refusal` makes as soon as it is longer than `maxBytes`. */
export async function* limited(
  upload: AsyncIterable<Uint8Array>,
  maxBytes: number,
  refusal: () => Error,
): AsyncGenerator<Uint8Array> {
  let lengthBytes = 0;
  for await (const chunk of upload) {
    lengthBytes += chunk.length;
    if (lengthBytes > maxBytes) throw refusal();
    yield chunk;
  }
}
