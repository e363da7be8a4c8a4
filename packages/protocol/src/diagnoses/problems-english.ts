import type { ProblemId } from "../problem.ts";

/** What was found; then why it matters, and what to try. Placeholders are the diagnosis's details. */
export type Words<Id extends string> = Record<Id, readonly [found: string, advice: string]>;

export const englishProblems: Words<ProblemId> = {
  "compile-error": [
    "The program does not compile",
    "Go to the line named here and correct it. A missing bracket or quote is often on the line before.",
  ],
  "no-entry-point": [
    "This file is not a program",
    "Run the file that has the driver: it exports a function called main. A short program may export map and reduce instead.",
  ],
  "program-error": [
    "The program threw an error",
    "Go to the first line named here and check the values that it uses. console.log shows them in the console.",
  ],
  "output-exists": [
    "The output folder {{path}} already exists",
    "Hadoop never overwrites results. Remove the folder, or give another name in the arguments.",
  ],
  "input-missing": [
    "There is no input at {{path}}",
    "Check the arguments against the HDFS panel, or drop your files there. A relative path starts at your home folder, and names that begin with _ or . are skipped.",
  ],
  "input-is-folder": [
    "The input holds a folder, {{path}}",
    "Hadoop reads only the files directly inside an input folder. Name the inner folder, use a glob such as input/*, or call FileInputFormat.setInputDirRecursive(job, true).",
  ],
  "input-not-utf8": [
    "{{path}} is not UTF-8 text",
    "Pick its encoding (Big5, GBK, UTF-16…) and convert it. To read the bad bytes as � instead, as Hadoop does, set howdah.input.malformed=replace.",
  ],
  "input-corrupt": [
    "{{path}} cannot be read",
    "The file is cut short, or is not what its name or the input format says. Upload it again, or choose the format that matches it.",
  ],
  "file-system-error": [
    "A file operation was refused",
    "Check the path, its permissions and your quota in the HDFS panel. A relative path starts at your home folder.",
  ],
  "disk-full": [
    "The disk is full",
    "The program is not at fault. Delete files that you no longer need, or tell whoever runs the server, and run again.",
  ],
  "cluster-error": [
    "The location {{location}} could not be used",
    "The fault is with its {{role}} at {{host}}, and not with your program. Try again, choose another location, or tell the person who runs this server.",
  ],
  "invalid-job": [
    "The job is not set up correctly",
    "Correct the setting named below, in the driver or in the run configuration.",
  ],
  "class-not-top-level": [
    "{{name}} is not declared at the top level of a file",
    "Tasks run in other processes and find your classes by name. Move it out of the function or class that holds it, and pass it values through the Configuration.",
  ],
  "type-mismatch": [
    "Wrong type of {{role}}: expected {{expected}}, received {{received}}",
    "Records travel as bytes of the declared types. Make what context.write is given agree with the driver's setOutputKeyClass and setOutputValueClass. If the mapper writes other types than the reducer, also call setMapOutputKeyClass and setMapOutputValueClass.",
  ],
  "number-out-of-range": [
    "{{value}} does not fit in {{type}}",
    "It would be stored as another number. Use DoubleWritable for fractions, and LongWritable or BigLongWritable for large whole numbers. NaN usually comes from a header line or an empty field: skip those records.",
  ],
  "illegal-partition": [
    "The partitioner chose partition {{partition}}, but the number of reducers is {{reducers}}",
    "getPartition must return a whole number from 0 to numPartitions - 1. A hash can be negative, so write (hash & 0x7fffffff) % numPartitions.",
  ],
  "values-read-twice": [
    "The values were looped over twice",
    "A key's values stream past only once. Do all the work in one loop, or keep them first with const all = [...values].",
  ],
  "async-method": [
    "{{method}} is async",
    "Nothing waits for its promise, so what it writes later would be lost. Remove async and await: every Hadoop call has finished when it returns.",
  ],
  "method-returns-value": [
    "{{method}} returns a value",
    "Hadoop ignores what is returned or yielded. Give each result to context.write(key, value).",
  ],
  "method-missing": [
    "{{className}} has no {{method}} method",
    "Java would run the inherited method, which passes records through unchanged. Check the spelling, capitals included, and that the driver gives this class the right role.",
  ],
  "old-api-parameters": [
    "A method has the parameters of the older API",
    'A class from "hadoop" takes (key, value, context) and calls context.write. The form with output and reporter belongs to "hadoop/mapred".',
  ],
  "combiner-changed-key": [
    "The combiner wrote a different key",
    "A combiner runs on data that is already sorted and partitioned, so it must write the key that it was given. Change keys in the mapper or the reducer.",
  ],
  "command-failed": [
    "{{command}} ended with exit code {{code}}",
    "Any code but 0 fails the task. What the command wrote to standard error is in the console. grep gives 1 when no line matches: to allow that, set stream.non.zero.exit.is.failure=false.",
  ],
  "no-progress": [
    "The program made no progress for {{seconds}} seconds, and was stopped",
    "Look for a loop that never ends: a condition that stays true, or a counter or an iterator that is never moved on.",
  ],
  "time-limit": [
    "The run used up its {{seconds}} seconds of computing time",
    "Try it on a smaller input. Look for a loop that never ends, and for work in map or reduce that could be done once in setup.",
  ],
  "cpu-quota": [
    "You have used today's {{minutes}} minutes of computing time",
    "The count starts again at midnight, and your teacher can allow more. Try a program on a small input before a large one.",
  ],
  "memory-limit": [
    "The program needed more than {{megabytes}} MB of memory",
    "A task has little memory, and one key may have millions of values. Do not collect all the records or values in an array or a Map. Write each result as you go, and let the shuffle do the grouping.",
  ],
  "log-limit": [
    "The program printed more than {{megabytes}} MB",
    "console.log in map or reduce runs for every record. Print only the first few, or count with context.getCounter.",
  ],
  "output-limit": [
    "The program wrote more than {{megabytes}} MB",
    "Look for context.write inside a loop that never ends. A combiner makes the mapper's output smaller.",
  ],
  "worker-died": [
    "The process running the program died (attempts: {{attempts}})",
    "Run it again. If it keeps happening, the server may be short of memory: tell whoever looks after it.",
  ],
  "cluster-failed": [
    "The cluster could not run the job",
    "Your program is probably not at fault. Run it again, and if that fails too, show the message below to whoever looks after Howdah.",
  ],
  "main-cut-short": [
    "The job has succeeded, but the rest of main was not run",
    "Howdah stopped while the job ran on the cluster, and found it again afterwards. Its output is whole. Run again only what main does after this job.",
  ],
  "server-stopped": [
    "Howdah stopped during this run",
    "Your program is not at fault, and no half-written output was left. Run it again.",
  ],
  "internal-error": [
    "Something went wrong inside Howdah",
    "Your program is probably not at fault. Run it again, and if this repeats, report it with the log.",
  ],
};
