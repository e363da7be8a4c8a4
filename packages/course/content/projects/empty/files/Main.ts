/** A program starts here. The number that it returns is its exit code. */
export function main(args: string[]): number {
  console.log("Hello, Hadoop");
  return 0;
}
