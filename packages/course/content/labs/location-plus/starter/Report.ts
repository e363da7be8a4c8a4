// The view of the result: a report in Markdown, and a graph in Graphviz's dot language.
import { FileSystem } from "hadoop";

interface Topic {
  rank: number;
  word: string;
  posts: number;
  related: string;
}
type Cities = Map<string, Topic[]>;

const HEADLINE_TOPICS = 3;
const BAR_CHARACTERS = 8;
/** More would make a page that nobody reads. */
const SHOWN_CITIES = 40;

const english = {
  title: "What each city talks about",
  graph: "The cities and their hottest topics",
  overview: ["City", "Hottest topics"],
  columns: ["Rank", "Topic", "Posts", "Related words"],
  totals: (posts: number, cities: number) => `Posts: ${posts.toLocaleString("en-US")}. Cities: ${cities}.`,
  someCities: `Only the ${SHOWN_CITIES} cities with the hottest topics are shown. All are in \`3-related\`.`,
  unreadable: (lines: number) =>
    `Lines that are not a city, a tab and a title: **${lines}**. They are in \`1-segmented/unreadable-*\`.`,
};

const chinese: typeof english = {
  title: "各縣市都在聊什麼",
  graph: "各縣市與最熱門的話題",
  overview: ["縣市", "最熱門的話題"],
  columns: ["名次", "話題", "文章數", "相關詞"],
  totals: (posts, cities) => `共 ${posts.toLocaleString("en-US")} 篇文章，來自 ${cities} 個縣市。`,
  someCities: `只列出話題最熱門的 ${SHOWN_CITIES} 個縣市，完整結果在 \`3-related\`。`,
  unreadable: (lines) => `有 **${lines}** 行不是「縣市、Tab、標題」的格式，已存入 \`1-segmented/unreadable-*\`。`,
};

export function wordsFor(language: string): typeof english {
  if (language === "en") return english;
  if (language === "zh-TW") return chinese;
  throw new Error(`report.language is en or zh-TW, not ${language}`);
}

export function readCities(fs: FileSystem, folder: string): Cities {
  const cities: Cities = new Map();
  for (const file of fs.globStatus(`${folder}/part-*`)) {
    for (const line of fs.readLines(file.getPath())) {
      const [city, rank, word, posts, related] = line.split("\t");
      if (!cities.has(city)) cities.set(city, []);
      cities.get(city)!.push({ rank: Number(rank), word, posts: Number(posts), related });
    }
  }
  for (const topics of cities.values()) topics.sort((a, b) => a.rank - b.rank);
  return cities;
}

function shown(cities: Cities): [string, Topic[]][] {
  return [...cities].sort(([a, [topA]], [b, [topB]]) => topB.posts - topA.posts || (a < b ? -1 : 1)).slice(0, SHOWN_CITIES);
}

/** A topic that is hot in two cities joins them. */
export function drawGraph(cities: Cities): string {
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const statements = [
    "graph [layout=neato, overlap=false, sep=\"+3\", pad=0.15]",
    "node [shape=plaintext, fontname=Helvetica, fontsize=15, width=0.55, height=0.3, margin=0]",
    'edge [color="#b9bfca", len=0.8]',
  ];
  for (const [city, topics] of shown(cities)) {
    const id = quoted(`city ${city}`);
    statements.push(`${id} [label=${quoted(city)}, shape=box, style="rounded,filled", fillcolor="#ffe08a"]`);
    for (const { word, rank } of topics.slice(0, HEADLINE_TOPICS))
      statements.push(`${id} -- ${quoted(word)} [penwidth=${HEADLINE_TOPICS + 1 - rank}]`);
  }
  return `graph topics {\n${statements.map((statement) => `  ${statement};\n`).join("")}}\n`;
}

/** A post's text stays text: it can neither end a cell nor change the page. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~]/g, "\\$&");
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(plain).join(" | ")} |`).join("\n");
}

export function writeReport(cities: Cities, totals: { posts: number; unreadable: number }, words: typeof english): string {
  const headline = (topics: Topic[]) => topics.slice(0, HEADLINE_TOPICS).map(({ word }) => word).join("、");
  const blocks = [`# ${words.title}`, words.totals(totals.posts, cities.size)];
  if (totals.unreadable > 0) blocks.push(words.unreadable(totals.unreadable));
  if (cities.size > SHOWN_CITIES) blocks.push(words.someCities);
  blocks.push(`![${words.graph}](topics.dot)`);
  blocks.push(table(words.overview, shown(cities).map(([city, topics]) => [city, headline(topics)])));
  for (const [city, topics] of shown(cities)) {
    const bar = (posts: number) => "▇".repeat(Math.ceil((posts / topics[0].posts) * BAR_CHARACTERS));
    const rows = topics.map(({ rank, word, posts, related }) => [`${rank}`, word, `${bar(posts)}\u00a0${posts}`, related]);
    blocks.push(`## ${plain(city)}`, table(words.columns, rows));
  }
  return `${blocks.join("\n\n")}\n`;
}
