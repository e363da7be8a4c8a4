import type { Advice } from "./advice.ts";

/** What to try in a Streaming job, where the usual advice speaks of the TypeScript API. */
export const STREAMING_ADVICE: Partial<Record<Advice["id"], { en: string; "zh-TW": string }>> = {
  "program-error": {
    en: "Go to the first line named here and check the values that it uses. What a script writes to standard error is shown in the console.",
    "zh-TW": "請前往這裡列出的第一行，檢查它用到的值。指令碼寫到標準錯誤的內容會顯示在主控台。",
  },
  "invalid-job": {
    en: "Correct the option named below, in the command or in the run configuration.",
    "zh-TW": "請在指令或執行組態中修正下面指出的選項。",
  },
  "print-not-write": {
    en: "What a script writes to standard error goes to its task's log, and is never part of the result. Print results on standard output: the key, a tab and the value.",
    "zh-TW":
      "指令碼寫到標準錯誤的內容只會進入任務的日誌，不會成為結果。請把結果印到標準輸出：鍵、定位字元（Tab）、值。",
  },
  "header-as-data": {
    en: "Hadoop knows nothing of headers, and hands the mapper the first line like any other. Skip it by what it says, not by its place: every split has a first line, and only one of them is the header.",
    "zh-TW":
      "Hadoop 不認得標題列，會把它和其他行一樣交給 mapper。請依內容而不是位置略過它：每個分割都有第一行，但只有其中一個是標題列。",
  },
  "malformed-record": {
    en: "Real data has odd lines. Check the fields before you use them, skip what does not fit, and count it by printing reporter:counter:Quality,Skipped,1 on standard error.",
    "zh-TW":
      "真實資料總有不合格式的行。請先檢查欄位再使用，略過不合的行，並在標準錯誤印出 reporter:counter:Quality,Skipped,1 來計數。",
  },
  "numbers-sorted-as-text": {
    en: "Streaming's keys are text. If the order matters, set mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapred.lib.KeyFieldBasedComparator and mapreduce.partition.keycomparator.options=-n.",
    "zh-TW":
      "Streaming 的鍵都是文字。如果順序很重要，請設定 mapreduce.job.output.key.comparator.class=org.apache.hadoop.mapred.lib.KeyFieldBasedComparator 與 mapreduce.partition.keycomparator.options=-n。",
  },
  "parts-not-sorted": {
    en: "Keys are dealt to the reducers by hash, and each sorts only its own. For one sorted result use -numReduceTasks 1.",
    "zh-TW":
      "鍵依雜湊值分給各個 reducer，每個 reducer 只排序自己的鍵。要得到整體排序的結果，請使用 -numReduceTasks 1。",
  },
  "reducer-as-combiner": {
    en: "Hadoop runs a combiner on any part of a key's values, any number of times, and an average of averages or a count of counts is wrong. Remove -combiner, or write a combiner that passes on the sum and the count, and divide in the reducer.",
    "zh-TW":
      "Hadoop 可能對一個鍵的任何一部分值執行 combiner，次數也不一定，而平均的平均、個數的個數都是錯的。請移除 -combiner，或另寫一個傳遞總和與個數的 combiner，到 reducer 才相除。",
  },
  "random-answer": {
    en: "A script uses random numbers, the clock or something else that changes. Hadoop may run a task twice and keep either result, so a task should depend on its input alone. Derive what must look random from a hash of the line.",
    "zh-TW":
      "指令碼用了亂數、時鐘或其他會變動的東西。Hadoop 可能把任務執行兩次並任選一個結果，所以任務應該只取決於輸入。需要隨機效果時，請由該行的雜湊值推導。",
  },
  "depends-on-value-order": {
    en: "Hadoop sorts keys, but not values, where sort in a pipe sorts whole lines. Sort the values in the reducer, or make what orders them part of the key, with stream.num.map.output.key.fields and KeyFieldBasedPartitioner.",
    "zh-TW":
      "管線中的 sort 會排序整行，Hadoop 卻只排序鍵、不排序值。請在 reducer 裡排序，或用 stream.num.map.output.key.fields 與 KeyFieldBasedPartitioner 把排序依據納入鍵。",
  },
  "depends-on-splits": {
    en: "The mapper is started anew for each split, and sees neither the other lines nor the other mappers' variables. Its first line need not be the file's first. Let a reducer bring the parts together.",
    "zh-TW":
      "每個分割都會重新啟動 mapper，它看不到其他的行，也看不到其他 mapper 的變數；它的第一行不一定是檔案的第一行。請交給 reducer 彙整。",
  },
  "depends-on-reducer-count": {
    en: "Each reducer sees only its own keys, so a total or a top list comes out once for each. That is fine if the job fixes the number with -numReduceTasks. Otherwise merge the parts in a second job.",
    "zh-TW":
      "每個 reducer 只看得到自己的鍵，所以總計或排行榜會各輸出一份。若已用 -numReduceTasks 固定數量，就沒有問題；否則請用第二個工作合併。",
  },
};

/** Marks a diagnosis as one of a Streaming job, if that changes its words. */
export function forStreaming<Diagnosis extends Pick<Advice, "id" | "details">>(
  diagnosis: Diagnosis,
): Diagnosis {
  const { id, details } = diagnosis;
  return id in STREAMING_ADVICE ? { ...diagnosis, details: { ...details, job: "streaming" } } : diagnosis;
}
