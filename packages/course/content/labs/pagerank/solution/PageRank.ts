import {
  arrayOf, Configuration, Context, DoubleWritable, FileInputFormat,
  FileOutputFormat, FileSystem, Job, LongWritable, Mapper, Reducer,
  struct, Text, tokenize, ValueOf, Values,
} from "hadoop";

const Message = struct({ share: DoubleWritable, links: arrayOf(Text) });
type Message = ValueOf<typeof Message>;

class ShareMapper extends Mapper<LongWritable, Text, Text, Message> {
  map(offset: LongWritable, line: Text, context: Context<Text, Message>) {
    const [page, rankText, linksText] = line.split("\t");
    const rank = Number(rankText);
    const links = tokenize(linksText, ",");
    context.write(page, { share: 0, links });
    for (const link of links) {
      context.write(link, { share: rank / links.length, links: [] });
    }
  }
}

class RankReducer extends Reducer<Text, Message, Text, Text> {
  reduce(page: Text, messages: Values<Message>,
      context: Context<Text, Text>) {
    let received = 0;
    const links: string[] = [];
    for (const message of messages) {
      received += message.share;
      links.push(...message.links);
    }
    context.write(page, `${0.15 + 0.85 * received}\t${links.join(",")}`);
  }
}

export function main([input, output, rounds]: string[]): number {
  const conf = new Configuration();
  const hdfs = FileSystem.get(conf);
  const work = `${output}-rounds`;
  hdfs.delete(work, true);
  hdfs.delete(output, true);

  let from = input;
  for (let round = 1; round <= Number(rounds); round++) {
    const to = round === Number(rounds) ? output : `${work}/${round}`;
    const job = Job.getInstance<Text, Message>(conf, `round ${round}`);
    job.setMapperClass(ShareMapper);
    job.setReducerClass(RankReducer);
    job.setMapOutputValueClass(Message);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, from);
    FileOutputFormat.setOutputPath(job, to);
    if (!job.waitForCompletion(true)) return 1;
    from = to;
  }
  return 0;
}
