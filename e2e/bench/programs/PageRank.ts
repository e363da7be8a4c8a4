// PageRank INPUT OUTPUT: chained jobs over "page TAB rank;link,link". Ranks are whole millionths,
// so that their sums do not depend on the order of the values.
import {
  Configuration,
  Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Mapper,
  Reducer,
  Text,
  tokenize,
  Values,
} from "hadoop";

class Share extends Mapper<Text, Text, Text, Text> {
  map(page: Text, state: Text, context: Context<Text, Text>) {
    const cut = state.indexOf(";");
    const links = tokenize(state.slice(cut + 1), ",");
    const share = String(Math.floor(Number(state.slice(0, cut)) / links.length));
    context.write(page, state.slice(cut));
    for (const link of links) context.write(link, share);
  }
}

class Gather extends Reducer<Text, Text, Text, Text> {
  reduce(page: Text, messages: Values<Text>, context: Context<Text, Text>) {
    let links = ";";
    let sum = 0;
    for (const message of messages) {
      if (message.startsWith(";")) links = message;
      else sum += Number(message);
    }
    context.write(page, `${150_000 + Math.floor((sum * 85) / 100)}${links}`);
  }
}

export function main([input, output]: string[]): number {
  const rounds = new Configuration().getInt("pagerank.rounds", 20);
  let ranks = input;
  for (let round = 1; round <= rounds; round++) {
    const job = Job.getInstance<Text, Text>(new Configuration(), `round ${round}`);
    job.setInputFormatClass(KeyValueTextInputFormat);
    job.setMapperClass(Share);
    job.setReducerClass(Gather);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, ranks);
    ranks = round === rounds ? output : `${output}-${round}`;
    FileOutputFormat.setOutputPath(job, ranks);
    if (!job.waitForCompletion(true)) return 1;
  }
  return 0;
}
