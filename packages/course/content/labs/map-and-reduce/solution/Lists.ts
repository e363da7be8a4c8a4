function squares(numbers: number[]): number[] {
  return numbers.map((n) => n * n);
}

function sum(numbers: number[]): number {
  return numbers.reduce((soFar, n) => soFar + n);
}

function largest(numbers: number[]): number {
  return numbers.reduce((soFar, n) => Math.max(soFar, n));
}

// The program starts here.
export function main(args: string[]) {
  const numbers = args.map(Number);
  console.log(`squares: ${squares(numbers)}`);
  console.log(`sum of squares: ${sum(squares(numbers))}`);
  console.log(`largest: ${largest(numbers)}`);
}
