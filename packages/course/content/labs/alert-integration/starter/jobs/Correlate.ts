// Job 4: what each host suffered is put beside what it did. It reads job 1's rows, which still have each
// alert's own time.
import { Configuration, Context, Job, LongWritable, Mapper, NullWritable, Reducer, Text, Values } from "hadoop";
import { parseRow } from "../Row";
import { textJob } from "./TextJob";

export interface Host {
  address: string;
  received: number;
  sent: number;
  /** The time of its first alert as a source, if any. */
  firstSent: string;
  /** The time, source and signature of the first alert of priority 1 against it, if any. */
  firstHit: string;
  hitBy: string;
  hitWith: string;
}

export function parseHost(line: string): Host {
  const [address, received, sent, firstSent, firstHit, hitBy, hitWith] = line.split("\t");
  return { address, received: Number(received), sent: Number(sent), firstSent, firstHit, hitBy, hitWith };
}

/** It was quiet until it was hit hard, and then it attacked: it may have been taken over. */
export function isSteppingStone({ firstHit, firstSent }: Host): boolean {
  return firstHit !== "" && firstSent > firstHit;
}

class ByHost extends Mapper<LongWritable, Text, Text, Text> {
  map(offset: LongWritable, line: Text, context: Context<Text, Text>) {
    const { sources: [source], destinations: [destination], times: [time], signature, rating } = parseRow(line);
    // The first character tells the reducer which side of the alert the host was on.
    context.write(source, `>${time}`);
    context.write(destination, rating?.priority === 1 ? `<${time}\t${source}\t${signature}` : "<");
  }
}

function earlier(a: string, b: string): string {
  return a === "" || (b !== "" && b < a) ? b : a;
}

class HostReducer extends Reducer<Text, Text, Text, NullWritable> {
  reduce(address: Text, events: Values<Text>, context: Context<Text, NullWritable>) {
    let [received, sent, firstSent, firstHit] = [0, 0, "", ""];
    for (const event of events) {
      if (event.startsWith(">")) {
        sent++;
        firstSent = earlier(firstSent, event.slice(1));
      } else {
        received++;
        firstHit = earlier(firstHit, event.slice(1));
      }
    }
    context.write([address, received, sent, firstSent, firstHit || "\t\t"].join("\t"), null);
  }
}

export function correlateJob(conf: Configuration, input: string, output: string): Job {
  return textJob(conf, { name: "4 correlate", mapper: ByHost, reducer: HostReducer, input, output });
}
