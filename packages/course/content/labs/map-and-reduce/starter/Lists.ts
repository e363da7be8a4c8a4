function squares(numbers: number[]): number[] {
  // TODO: use map to square each number.
  return numbers;
}

function sum(numbers: number[]): number {
  // TODO: use reduce to add them up.
  return 0;
}

function largest(numbers: number[]): number {
  // TODO: use reduce to find the largest.
  return 0;
}

// The program starts here.
export function main(args: string[]) {
  const numbers = args.map(Number);
  console.log(`squares: ${squares(numbers)}`);
  console.log(`sum of squares: ${sum(squares(numbers))}`);
  console.log(`largest: ${largest(numbers)}`);
}
