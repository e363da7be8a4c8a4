// Finds each city's hottest topics, and the words that go with them, in three chained jobs.
import { Configuration, FileSystem } from "hadoop";
import { hotTopicsJob } from "./jobs/HotTopics";
import { relatedWordsJob } from "./jobs/RelatedWords";
import { PostCounter, segmentJob } from "./jobs/Segment";
import { drawGraph, readCities, wordsFor, writeReport } from "./Report";

export function main(args: string[]): number {
  if (args.length !== 2) {
    console.error("Usage: LocationPlus [-D report.language=zh-TW] [-D topics=30] [-D related=5] POSTS OUTPUT");
    return 2;
  }
  const [input, output] = args;
  const conf = new Configuration();
  const fs = FileSystem.get(conf);
  const words = wordsFor(conf.get("report.language", "en"));
  const paths = {
    segmented: `${output}/1-segmented`,
    topics: `${output}/2-topics`,
    related: `${output}/3-related`,
    graph: `${output}/topics.dot`,
    report: `${output}/report.md`,
  };
  for (const path of Object.values(paths)) fs.delete(path, true);

  // Only the part files: the lines that could not be read lie beside them.
  const posts = `${paths.segmented}/part-*`;
  const segment = segmentJob(conf, input, paths.segmented);
  if (!segment.waitForCompletion(true)) return 1;
  if (!hotTopicsJob(conf, posts, paths.topics).waitForCompletion(true)) return 1;
  if (!relatedWordsJob(conf, posts, `${paths.topics}/part-r-00000`, paths.related).waitForCompletion(true)) return 1;

  const count = (name: PostCounter) => segment.getCounters().findCounter(name).getValue();
  const totals = { posts: count(PostCounter.POSTS), unreadable: count(PostCounter.UNREADABLE_LINES) };
  const cities = readCities(fs, paths.related);
  fs.writeText(paths.graph, drawGraph(cities));
  fs.writeText(paths.report, writeReport(cities, totals, words));
  console.log(`${totals.posts} posts from ${cities.size} cities. See ${paths.report}`);
  if (totals.unreadable > 0) console.error(`Lines that could not be read: ${totals.unreadable}. See ${paths.segmented}`);
  return 0;
}
