import type { Command } from "../process.ts";
import { echo } from "./echo.ts";
import { cat, cd, ls, mkdir, pwd, rm } from "./files.ts";
import { FILTER_COMMANDS } from "./filters.ts";
import { chmod, hadoop, jar, javac } from "./hadoop.ts";
import { INTERPRETER_COMMANDS } from "./scripts.ts";

const help: Command = {
  run: async (process) => void (await process.print(`${process.messages.help}\n`)),
};

const clear: Command = {
  run: async (process) => void (await process.machine.clearScreen()),
};

/** Every command that there is. Nothing is ever looked up on the server's own system. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    cat,
    cd,
    chmod,
    clear,
    echo,
    hadoop,
    hdfs: hadoop,
    help,
    jar,
    javac,
    ls,
    mapred: hadoop,
    mkdir,
    pwd,
    rm,
    ...FILTER_COMMANDS,
    ...INTERPRETER_COMMANDS,
  }),
);
