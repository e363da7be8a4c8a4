// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of Monaco's snippets
import { t } from "../strings.ts";

export interface Snippet {
  name: string;
  description: string;
  /** The names from "hadoop" that the body uses. */
  imports: string[];
  body: string[];
}

export const SNIPPETS: Snippet[] = [
  {
    name: "mapper",
    description: t("snippetMapper"),
    imports: ["Context", "IntWritable", "LongWritable", "Mapper", "Text"],
    body: [
      "class ${1:MyMapper} extends Mapper<LongWritable, Text, ${2:Text}, ${3:IntWritable}> {",
      "\tmap(offset: LongWritable, line: Text, context: Context<$2, $3>) {",
      "\t\t$0",
      "\t}",
      "}",
    ],
  },
  {
    name: "reducer",
    description: t("snippetReducer"),
    imports: ["Context", "IntWritable", "Reducer", "Text", "Values"],
    body: [
      "class ${1:MyReducer} extends Reducer<${2:Text}, ${3:IntWritable}, ${4:Text}, ${5:IntWritable}> {",
      "\treduce(key: $2, values: Values<$3>, context: Context<$4, $5>) {",
      "\t\t$0",
      "\t}",
      "}",
    ],
  },
  {
    name: "partitioner",
    description: t("snippetPartitioner"),
    imports: ["IntWritable", "Partitioner", "Text"],
    body: [
      "class ${1:MyPartitioner} extends Partitioner<${2:Text}, ${3:IntWritable}> {",
      "\tgetPartition(key: $2, value: $3, numPartitions: number) {",
      "\t\treturn ${0:($2.hashCode(key) & 0x7fffffff) % numPartitions};",
      "\t}",
      "}",
    ],
  },
  {
    name: "driver",
    description: t("snippetDriver"),
    imports: ["Configuration", "FileInputFormat", "FileOutputFormat", "IntWritable", "Job", "Path", "Text"],
    body: [
      "export function main(args: string[]) {",
      '\tconst job = Job.getInstance(new Configuration(), "${1:my job}");',
      "\tjob.setMapperClass(${2:MyMapper});",
      "\tjob.setReducerClass(${3:MyReducer});",
      "\tjob.setOutputKeyClass(${4:Text});",
      "\tjob.setOutputValueClass(${5:IntWritable});",
      "\tFileInputFormat.addInputPath(job, new Path(args[0]));",
      "\tFileOutputFormat.setOutputPath(job, new Path(args[1]));",
      "\treturn job.waitForCompletion(true) ? 0 : 1;",
      "}",
    ],
  },
  {
    name: "forwords",
    description: t("snippetTokens"),
    imports: ["tokenize"],
    body: ["for (const ${1:word} of tokenize(${2:line})) {", "\t$0", "}"],
  },
  {
    name: "forvalues",
    description: t("snippetValues"),
    imports: [],
    body: ["for (const ${1:value} of ${2:values}) {", "\t$0", "}"],
  },
  {
    name: "counter",
    description: t("snippetCounter"),
    imports: [],
    body: ['context.getCounter("${1:Group}", "${2:Name}").increment(${3:1});'],
  },
  { name: "sysout", description: t("snippetLog"), imports: [], body: ["console.log($0);"] },
];
