import { SORT_LIMITS } from "@howdah/filters/sort";

// Hadoop's own commands answer in Hadoop's own words, in either language.

const english = {
  help: `Your project's files:  ls  cd  pwd  cat  echo  mkdir  rm
Filters:               sort  grep  wc  uniq  cut  head  tail
Joining commands:      |  >  >>  <  2>  &&  ||  ;
HDFS:                  hadoop fs -ls, -put, -cat, …  (hadoop fs -help lists them all)
Running a program:     hadoop jar NAME.jar PROGRAM ARGS
Scripts:               python3  node  php, as in  cat a.txt | ./mapper.py | sort
Hadoop Streaming:      mapred streaming -help
Jobs:                  mapred job -list [all]    mapred job -kill JOB_ID
Keys:                  Tab completes, ↑ and ↓ recall, Ctrl-C stops, Ctrl-D ends input, Ctrl-L clears`,
  unknownCommand: "command not found. Type help to see the commands.",
  noSuchFile: "No such file or directory",
  fileExists: "File exists",
  isFolder: "Is a directory",
  notFolder: "Not a directory",
  keepsProject: "the whole project cannot be removed here",
  noJavac:
    "this step is not needed. Howdah compiles your program when you run it: hadoop jar NAME.jar PROGRAM ARGS",
  noJar: "this step is not needed. The project stands in for any jar: hadoop jar NAME.jar PROGRAM ARGS",
  noChmod: "this step is not needed. Every script of the project can be run, as in ./mapper.py",
  syntaxError: (detail: string) => `syntax error: ${detail}`,
  unsupported: (text: string) => `${text}: not supported here. Type help to see what is.`,
  longPipeline: (most: number) => `a pipeline can have at most ${most} commands`,
  usage: (synopsis: string) => `usage: ${synopsis}`,
  badOption: (option: string) => `invalid option ${option}`,
  programs: (names: string) => `The project's source files: ${names}`,
  noProgram: (name: string) => `the project has no ${name}.ts.`,
  ambiguousProgram: (paths: string) => `more than one file has that name. Give its path: ${paths}`,
  "bad-value": (value: string) => `invalid value '${value}'`,
  "bad-pattern": (pattern: string) => `invalid regular expression '${pattern}'`,
  "too-large": (_value: string) =>
    `the input is over ${SORT_LIMITS.megabytes} MB or ${SORT_LIMITS.lines} lines. Sort it with a MapReduce job.`,
  filterStopped: "stopped, because it used too much time or memory",
};

export type Messages = typeof english;

const chinese: Messages = {
  help: `專案的檔案：ls  cd  pwd  cat  echo  mkdir  rm
篩選指令：  sort  grep  wc  uniq  cut  head  tail
串接指令：  |  >  >>  <  2>  &&  ||  ;
HDFS：      hadoop fs -ls、-put、-cat……（hadoop fs -help 會列出全部）
執行程式：  hadoop jar 名稱.jar 程式 引數
指令碼：    python3  node  php，例如  cat a.txt | ./mapper.py | sort
Streaming： mapred streaming -help
工作：      mapred job -list [all]    mapred job -kill 工作編號
按鍵：      Tab 自動完成、↑ ↓ 叫出先前的指令、Ctrl-C 中止、Ctrl-D 結束輸入、Ctrl-L 清除畫面`,
  unknownCommand: "找不到這個指令。輸入 help 可查看所有指令。",
  noSuchFile: "沒有這個檔案或資料夾",
  fileExists: "檔案已存在",
  isFolder: "這是資料夾",
  notFolder: "這不是資料夾",
  keepsProject: "無法在這裡刪除整個專案",
  noJavac: "不需要這個步驟。執行時 Howdah 會自動編譯程式：hadoop jar 名稱.jar 程式 引數",
  noJar: "不需要這個步驟。專案本身就能代替任何 jar 檔：hadoop jar 名稱.jar 程式 引數",
  noChmod: "不需要這個步驟。專案裡的指令碼都可以直接執行，例如 ./mapper.py",
  syntaxError: (detail) => `語法錯誤：${detail}`,
  unsupported: (text) => `${text}：這裡不支援這種寫法。輸入 help 可查看支援的功能。`,
  longPipeline: (most) => `一條管線最多只能有 ${most} 個指令`,
  usage: (synopsis) => `用法：${synopsis}`,
  badOption: (option) => `無效的選項 ${option}`,
  programs: (names) => `專案的原始碼檔案：${names}`,
  noProgram: (name) => `專案裡沒有 ${name}.ts。`,
  ambiguousProgram: (paths) => `有多個檔案同名，請指定路徑：${paths}`,
  "bad-value": (value) => `無效的值「${value}」`,
  "bad-pattern": (pattern) => `無效的正規表示式「${pattern}」`,
  "too-large": () =>
    `輸入超過 ${SORT_LIMITS.megabytes} MB 或 ${SORT_LIMITS.lines} 行，請改用 MapReduce 工作來排序。`,
  filterStopped: "已中止，因為用了太多時間或記憶體",
};

export const MESSAGES = { en: english, "zh-TW": chinese } as const;
