/**
 * What went wrong, as data, so that the IDE can explain it in the student's language.
 * @internal
 */
export interface Diagnosis {
  readonly id: string;
  readonly details: Readonly<Record<string, string | number>>;
}

/** The parent of every error that Hadoop itself throws. */
export class HadoopException extends Error {
  /** @internal */
  diagnosis: Diagnosis | undefined;

  /** @internal */
  diagnosed(id: string, details: Diagnosis["details"] = {}): this {
    this.diagnosis = { id, details };
    return this;
  }
}

// Names are spelled out because bundling renames classes.

/** Reading, writing or running a job failed. */
export class IOException extends HadoopException {
  override name = "IOException";
}
/** Nothing is at the path. */
export class FileNotFoundException extends IOException {
  override name = "FileNotFoundException";
}
/** Something is at the path already. A job throws this if its output folder exists. */
export class FileAlreadyExistsException extends IOException {
  override name = "FileAlreadyExistsException";
}
/** A part of the path that must be a folder is a file. */
export class ParentNotDirectoryException extends IOException {
  override name = "ParentNotDirectoryException";
}
/** A folder with entries was to be deleted without `recursive`. */
export class PathIsNotEmptyDirectoryException extends IOException {
  override name = "PathIsNotEmptyDirectoryException";
}
/** The path is someone else's. */
export class AccessControlException extends IOException {
  override name = "AccessControlException";
}
/** The write would take more bytes or files than the user may have. */
export class QuotaExceededException extends IOException {
  override name = "QuotaExceededException";
}
/** A job's input path does not exist, or its pattern matches nothing. */
export class InvalidInputException extends IOException {
  override name = "InvalidInputException";
}
/** A job lacks a setting, or has one that cannot work. */
export class InvalidJobConfException extends IOException {
  override name = "InvalidJobConfException";
}
/** Bytes that should be text are not UTF-8. */
export class MalformedInputException extends IOException {
  override name = "MalformedInputException";
}
/** A method was given a value that it cannot use. */
export class IllegalArgumentException extends HadoopException {
  override name = "IllegalArgumentException";
}
/** HDFS does not allow the name, for instance because it holds a colon. */
export class InvalidPathException extends IllegalArgumentException {
  override name = "InvalidPathException";
}
/** A setting that was read as a number is not one. */
export class NumberFormatException extends IllegalArgumentException {
  override name = "NumberFormatException";
}
/** A method was called at the wrong time. */
export class IllegalStateException extends HadoopException {
  override name = "IllegalStateException";
}
/** A number does not fit its type: Java would have wrapped or cut it in silence. */
export class ArithmeticException extends HadoopException {
  override name = "ArithmeticException";
}
/** `values.next()` was called after the last value. */
export class NoSuchElementException extends HadoopException {
  override name = "NoSuchElementException";
}
/** A job has more counters than Hadoop allows. */
export class LimitExceededException extends HadoopException {
  override name = "LimitExceededException";
}
