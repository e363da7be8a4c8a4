// One entry point for all the programs. The first argument chooses one, and the rest go to it:
//
//   wordcount input output-menu
//
// With no arguments it lists what it offers.
import { ProgramDriver } from "hadoop";
import * as HelloHadoop from "./HelloHadoop";
import * as HelloHadoopV2 from "./HelloHadoopV2";
import * as HelloHadoopV3 from "./HelloHadoopV3";
import * as CheckAndDelete from "./hdfs/CheckAndDelete";
import * as GetFromHdfs from "./hdfs/GetFromHdfs";
import * as PutToHdfs from "./hdfs/PutToHdfs";
import * as WordCount from "./WordCount";
import * as WordCountV2 from "./WordCountV2";
import * as WordIndex from "./WordIndex";

export function main(args: string[]): number {
  const menu = new ProgramDriver();
  menu.addClass("hello", HelloHadoop, "Prints each line under its byte offset.");
  menu.addClass("hello2", HelloHadoopV2, "Joins the lines that share an offset.");
  menu.addClass("hello3", HelloHadoopV3, "Uploads a folder, runs hello2 on it and downloads the result.");
  menu.addClass("put", PutToHdfs, "Copies from the project into HDFS.");
  menu.addClass("get", GetFromHdfs, "Copies from HDFS into the project.");
  menu.addClass("delete", CheckAndDelete, "Deletes from HDFS.");
  menu.addClass("wordcount", WordCount, "Counts words.");
  menu.addClass("wordcount2", WordCountV2, "Counts words, with options, on the older API.");
  menu.addClass("wordindex", WordIndex, "Lists the lines in which each word occurs.");
  return menu.run(args);
}
