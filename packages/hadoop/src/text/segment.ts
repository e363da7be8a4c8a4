let segmenter: Intl.Segmenter | undefined;

/**
 * The words of Chinese or mixed text, without punctuation, as Intl.Segmenter finds them.
 *
 * ```ts
 * segment("我們喜歡 Hadoop。"); // ["我們", "喜歡", "Hadoop"]
 * ```
 */
export function segment(text: string): string[] {
  segmenter ??= new Intl.Segmenter("zh-TW", { granularity: "word" });
  const words: string[] = [];
  for (const piece of segmenter.segment(text)) {
    if (piece.isWordLike) words.push(piece.segment);
  }
  return words;
}
