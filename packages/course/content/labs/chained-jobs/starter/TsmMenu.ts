import { ProgramDriver } from "hadoop";
import * as Spectrum from "./Spectrum";
import * as WordCount from "./WordCount";

export function main(args: string[]): number {
  const menu = new ProgramDriver();
  menu.addClass("wordcount", WordCount, "Counts words.");
  // TODO: offer Spectrum.
  return menu.run(args);
}
