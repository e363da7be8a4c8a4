import {
  Configuration,
  Context,
  FileSystem,
  KeyValueTextInputFormat,
  Mapper,
  Reducer,
  Text,
  tokenize,
  Values,
} from "hadoop";
import { newJob, runOn } from "./shared";

class Spread extends Mapper<Text, Text, Text, Text> {
  map(node: Text, state: Text, context: Context<Text, Text>) {
    context.write(node, state);
    const [hops, neighbours] = state.split(";");
    if (Number(hops) < 0) return;
    for (const next of tokenize(neighbours, ",")) context.write(next, String(Number(hops) + 1));
  }
}

class Settle extends Reducer<Text, Text, Text, Text> {
  reduce(node: Text, messages: Values<Text>, context: Context<Text, Text>) {
    let hops = -1;
    let offered = Infinity;
    let neighbours = "";
    for (const message of messages) {
      const fields = message.split(";");
      if (fields.length === 1) offered = Math.min(offered, Number(fields[0]));
      else [hops, neighbours] = [Number(fields[0]), fields[1]];
    }
    if (hops < 0 && offered !== Infinity) {
      hops = offered;
      context.getCounter("Search", "REACHED").increment(1);
    }
    context.write(node, `${hops};${neighbours}`);
  }
}

export function main([input, output]: string[]): number {
  let state = input;
  for (let round = 1, reached = 1; reached > 0; round++) {
    const job = newJob(`round ${round}`, Text, Text);
    job.setInputFormatClass(KeyValueTextInputFormat);
    job.setMapperClass(Spread);
    job.setReducerClass(Settle);
    const next = `rounds/${round}`;
    if (runOn(job, [state, next]) !== 0) return 1;
    state = next;
    reached = job.getCounters().findCounter("Search", "REACHED").getValue();
    console.log(`round ${round}: ${reached}`);
  }
  FileSystem.get(new Configuration()).rename(state, output);
  return 0;
}
