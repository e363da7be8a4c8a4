import type { AdviceId } from "./advice-id.ts";
import type { Words } from "./problems-english.ts";

export const englishAdvice: Words<AdviceId> = {
  "method-never-called": [
    "Hadoop never calls {{name}}",
    "It looks for exactly {{expected}}, and without it passes records through or skips the step. Name it {{expected}}; in a program without main, export it too.",
  ],
  "other-api-method": [
    "Hadoop never calls {{name}} on this class",
    "The older and the newer API name this step differently, and {{name}} belongs to the one that this class does not use. Move its work into {{expected}}.",
  ],
  "value-object-kept": [
    "The value object {{name}} is kept after the loop moves on",
    "That works here. Java's Hadoop refills one object for every value, so there all that you kept would turn into the last value. Keep a copy, {...{{name}}}, or only the fields that you need.",
  ],
  "object-reused": [
    "The same object, {{name}}, is changed and stored on every turn",
    "An array holds the object itself and not a copy, so every entry ends up with the last contents. Make a new object inside the loop, or store {...{{name}}}.",
  ],
  "offset-as-line-number": [
    "{{name}} is a byte offset, not a line number",
    "With text input the key tells where the line starts in its file: 0, then perhaps 27, 61… No mapper can know a line's number, since the lines before it may be in another split. Only 0 is sure to be the first line.",
  ],
  "offset-as-text": [
    "{{name}} is the line's byte offset, not text",
    "With text input, map gets a number and then the whole line. Take your fields from the second parameter, or set KeyValueTextInputFormat to have each line cut at its first tab.",
  ],
  "driver-variable": [
    "The tasks will not see what the driver puts in {{name}}",
    "Each task loads the program afresh and never runs main, so it finds the variable's first value. Put the value in the Configuration before you make the Job, and read it in setup.",
  ],
  "task-variable": [
    "The driver will not see what the tasks put in {{name}}",
    "Each task has its own copy of every variable, which is gone when the task ends. Count with context.getCounter and read job.getCounters(), or write the result as output.",
  ],
  "late-setting": [
    "{{name}} is changed after the Job was made from it",
    "A Job copies its Configuration when it is made, so its tasks will not get this setting. Move the line up, or set it on job.getConfiguration().",
  ],
  "setting-misspelt": [
    "The setting {{name}} is read, but {{similar}} is what is set",
    "A name that is not set gives the fallback or undefined, with no error. Spell both alike, best through one constant.",
  ],
  "header-skipped-per-split": [
    "This skips the first line of every split",
    "Each split gets a new mapper, and only a file's first split starts with the header, so a large file loses real records. Test the key instead: if (offset === 0) return.",
  ],
  "plus-joins-text": [
    "+ joins text here, instead of adding",
    'The fields of a line are strings, and 0 + "12" + "7" is "0127". Turn each into a number first, with Number(field).',
  ],
  "sort-as-text": [
    "sort() orders numbers as text",
    "Without a function it compares them as strings, so 10 comes before 9. Write sort((a, b) => a - b).",
  ],
  "for-in-loop": [
    "for…in does not go through the items",
    "It gives the names of an object's fields, or an array's positions as text. Write of in place of in, as in for (const value of values).",
  ],
  "values-as-array": [
    "The values are not an array",
    "They stream past once, so they have no length and no positions, and this gives undefined. Loop with for…of, or keep them first: const all = [...values].",
  ],
  "pattern-as-text": [
    "{method} takes this as plain text, not as a pattern",
    "Java reads the string as a regular expression, but JavaScript looks for exactly these characters. Write {pattern}, without quotes.",
  ],
  "write-after-promise": [
    "This code waits for a promise, and will never run",
    "A task ends when its last call returns, and nothing waits for promises or timers, so what this would write is lost. Call it directly: every Hadoop call has finished when it returns.",
  ],
  "integer-too-large": [
    "{{value}} is too large for a JavaScript number",
    "Past 2^53 a number loses its last digits, where Java's long keeps them. Write {{value}}n, compute with bigint, and declare BigLongWritable.",
  ],
  "utf16-order": [
    "sort() put {{first}} before {{second}}, but Hadoop's keys go the other way",
    "JavaScript compares UTF-16 units and Hadoop compares UTF-8 bytes. They disagree on emoji and rare Chinese characters. For the order of Text keys, write sort(Text.compare).",
  ],
  "print-not-write": [
    "The tasks printed, but the job wrote no records",
    "What a task prints goes to its log, which on a cluster stays on another machine. It is never part of the result. Give results to context.write(key, value).",
  ],
  "header-as-data": [
    "The header line was read as data: {{record}}",
    "Hadoop knows nothing of headers, and hands map the first line like any other. Skip it with if (offset === 0) return.",
  ],
  "malformed-record": [
    "Earlier records passed, so this one may be malformed",
    'Real data has empty lines and missing fields, and one error fails the whole job. Check the fields, count bad records with context.getCounter("Quality", "BAD").increment(1), and return.',
  ],
  "nan-in-output": [
    "The output holds NaN: {{record}}",
    'Where Java would throw, Number("n/a") and arithmetic on a missing field give NaN, and so does 0 / 0. One NaN spoils every sum that it enters. Test with Number.isNaN in map, and skip and count such records.',
  ],
  "parts-not-sorted": [
    "Each part file is sorted, but not the whole: {{ranges}}",
    "Keys are dealt to the reducers by hash, and each sorts only its own. For one sorted result use one reducer, or TotalOrderPartitioner.",
  ],
  "numbers-sorted-as-text": [
    "The keys are numbers, but sorted as text: {{first}} comes before {{second}}",
    "Text keys are compared character by character. If the order matters, write Number(key) and declare IntWritable, LongWritable or DoubleWritable.",
  ],
  "group-split": [
    "One group went to two reducers: {{first}} and {{second}}",
    "The grouping comparator joins keys only inside one reducer, so reduce gets this group in pieces. Set a partitioner that looks at just the fields that you group by, and always gives the same answer for them.",
  ],
  "reducer-skew": [
    "Reducer {{task}} got {{percent}}% of the records, among {{reducers}} reducers",
    "All the values of a key go to one reducer, so a hot key makes the job wait for it, and collecting its values may exhaust memory. Add a combiner, or spread the key by adding a second field and merge in a second job.",
  ],
  "input-skipped": [
    "The input file {{name}} was skipped",
    "Hadoop does not read files whose names begin with _ or a dot. If it is data, rename it. Files read: {{files}}.",
  ],
  "input-near-name": [
    "Did you mean {{similar}}?",
    "Names in HDFS must match exactly, capitals included. Correct the path in the arguments or in the driver.",
  ],
  "random-answer": [
    "Two unchanged runs gave different answers",
    "The program uses Math.random, the clock or something else that changes. Hadoop may run a task twice and keep either result, so a task should depend on its input alone. Derive what must look random from a hash of the record.",
  ],
  "reducer-as-combiner": [
    "{{name}} cannot be both the reducer and the combiner",
    "Hadoop runs a combiner on any part of a key's values, any number of times, and an average of averages or a count of counts is wrong. Remove setCombinerClass, or write a combiner that passes on (sum, count) and divide in the reducer.",
  ],
  "combiner-changes-answer": [
    "The answer depends on how often the combiner {{name}} runs",
    "A combiner is only an optimisation: Hadoop may run it never, once or many times. It must write the same kind of value that it reads. Move conversions to the mapper, and filters and final steps to the reducer.",
  ],
  "depends-on-value-order": [
    "The answer depends on the order of a key's values",
    "Hadoop sorts keys, but not values: they arrive in any order. Sort them yourself and break ties, or move what orders them into the key, which is a secondary sort.",
  ],
  "depends-on-splits": [
    "The answer depends on where the input is split",
    "Each split gets a new mapper, which sees neither the other lines nor the other mappers' variables. Let a reducer bring the parts together. If a mapper must see a whole file, use WholeFileInputFormat.",
  ],
  "depends-on-reducer-count": [
    "The answer depends on the number of reducers",
    "Each reducer sees only its own keys, so a total or a top list comes out once for each. That is fine if the driver fixes the number with setNumReduceTasks. Otherwise merge the parts in a second job.",
  ],
  "order-inside-line": [
    "Only the order inside a line changes",
    "A key's values arrive in any order, and the program lists them as they come. If the order matters to you, sort them before you join them.",
  ],
};
