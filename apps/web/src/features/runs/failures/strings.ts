import { defineStrings } from "../../../i18n/define-strings.ts";

export const t = defineStrings(
  {
    slowMotion: "Slow motion",
    slowMotionHint:
      "Slow motion: each task lasts some seconds, so that you can watch it, kill it or slow it down",
    againInSlowMotion: "Run again in slow motion",
    runningAttempts: "Running attempts",
    kill: "Kill worker",
    killOne: "Kill worker of {{attempt}}",
    slow: "Slow down",
    slowOne: "Slow down {{attempt}}",
    slowed: "slowed",
    faults: "Faults",
    invitation: "Kill a task's worker or slow it down, and see what Hadoop does about it.",
    invitationOnCluster: "Kill a task's worker, and see what Hadoop does about it.",
    story: "What Hadoop did",
    later: "and {{count, number}} more",
    retry:
      "The worker of {{attempt}} died, so Hadoop threw away what it had written and runs the task again from the start. The task's input is still there, and other tasks need not be repeated. That is failure {{deaths}}; at {{maxAttempts}} the job fails.",
    "rely-on-other":
      "The worker of {{attempt}} died. Hadoop starts no new attempt, because another attempt at the same task is still running.",
    "give-up":
      "The worker of {{attempt}} died, and that is failure {{deaths}} of this task, the limit (maxattempts). A task that keeps failing probably always will, so Hadoop fails the whole job and writes no output.",
    watch:
      "{{attempt}} now crawls, as on a machine with a failing disk. Hadoop waits to learn from the other tasks how long one should take. At twice that time, if a worker is free and could still win, it starts a second attempt.",
    "wait-alone":
      "{{attempt}} now crawls. It is the only task of its kind, so Hadoop has nothing to compare it with and cannot tell that it is slow: the job has to wait. Try this with two or more tasks.",
    "wait-speculation-off":
      "{{attempt}} now crawls. Speculative execution is turned off for this job, so the whole job waits for this one task.",
    "wait-speculated":
      "{{attempt}} now crawls. This task has had its one speculative attempt, so the job waits for an attempt that is already running.",
    speculate:
      "{{other}} is far behind the tasks that have finished, so Hadoop started {{attempt}} on a free worker, with the same input. This is speculative execution: whichever finishes first will count.",
    "keep-first":
      "{{attempt}} finished first, so Hadoop keeps its output and kills {{other}}. Only one attempt's records and counters count, so nothing is counted twice.",
    "keep-survivor":
      "{{attempt}} succeeded. Only its records and counters count, so nothing is lost and nothing is counted twice.",
  },
  {
    slowMotion: "慢動作",
    slowMotionHint: "慢動作：每個任務持續數秒，方便觀察、終止或拖慢它",
    againInSlowMotion: "以慢動作再執行一次",
    runningAttempts: "執行中的嘗試",
    kill: "終止 worker",
    killOne: "終止 worker：{{attempt}}",
    slow: "拖慢",
    slowOne: "拖慢 {{attempt}}",
    slowed: "已拖慢",
    faults: "製造故障",
    invitation: "終止某個任務的 worker，或把它拖慢，看看 Hadoop 怎麼處理。",
    invitationOnCluster: "終止某個任務的 worker，看看 Hadoop 會怎麼處理。",
    story: "Hadoop 做了什麼",
    later: "另有 {{count, number}} 則",
    retry:
      "{{attempt}} 的 worker 當掉了，所以 Hadoop 丟棄它已寫出的內容，從頭重新執行這個任務。任務的輸入還在，其他任務也不必重做。這是第 {{deaths}} 次失敗；達到 {{maxAttempts}} 次，工作就會失敗。",
    "rely-on-other":
      "{{attempt}} 的 worker 當掉了。同一個任務還有另一次嘗試正在執行，所以 Hadoop 不另外啟動新的嘗試。",
    "give-up":
      "{{attempt}} 的 worker 當掉了，這是此任務的第 {{deaths}} 次失敗，已達上限（maxattempts）。一再失敗的任務多半永遠不會成功，所以 Hadoop 讓整個工作失敗，不寫出任何輸出。",
    watch:
      "{{attempt}} 現在非常慢，就像在硬碟快壞掉的機器上執行。Hadoop 會先從其他任務得知正常需要多久；超過兩倍時間後，若有空閒的 worker 且來得及追上，就啟動第二次嘗試。",
    "wait-alone":
      "{{attempt}} 現在非常慢。同類的任務只有它一個，Hadoop 沒有比較的對象，看不出它慢，工作只能等待。請用兩個以上的任務再試一次。",
    "wait-speculation-off": "{{attempt}} 現在非常慢。這個工作關閉了推測執行，所以整個工作都得等這一個任務。",
    "wait-speculated": "{{attempt}} 現在非常慢。這個任務已用掉唯一一次推測執行，工作只能等待執行中的嘗試。",
    speculate:
      "{{other}} 遠遠落後已完成的任務，所以 Hadoop 在空閒的 worker 上以相同的輸入啟動了 {{attempt}}。這就是推測執行：先完成的那一個才算數。",
    "keep-first":
      "{{attempt}} 先完成，所以 Hadoop 保留它的輸出，並終止 {{other}}。只有一次嘗試的記錄與計數器算數，不會重複計算。",
    "keep-survivor": "{{attempt}} 成功了。只有它的記錄與計數器算數，所以資料不會遺漏，也不會重複計算。",
  },
);
