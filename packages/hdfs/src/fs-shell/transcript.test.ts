import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { test } from "vitest";
import { builtInFileSystem } from "../built-in/built-in-file-system.ts";
import { checkTranscript } from "./testing/check-transcript.ts";
import { transcriptShell } from "./testing/fs-shell-driver.ts";

test("every answer of the transcript is Hadoop's", () =>
  checkTranscript(transcriptShell(builtInFileSystem(temporaryDataFolder(), "student"))));
