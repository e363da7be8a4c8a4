// The ways to climb, one or two steps at a time.
function stairs(steps: number): number {
  // TODO
  return 0;
}

// The L shapes on a board with one square missing.
function tiles(width: number): number {
  // TODO
  return 0;
}

// Narrows in on the root, a tenth at a time.
function squareRoot(n: number): number {
  let low = 0;
  for (const step of [1, 0.1, 0.01, 0.001]) {
    while ((low + step) ** 2 <= n) low += step;
  }
  return low;
}

// Counts the grid squares in a quarter of the circle.
function area(radius: number, rows: number): number {
  const side = radius / rows;
  const middles = Array.from({ length: rows },
    (_, row) => (row + 0.5) * side);
  const squares = middles
    .map((y) => middles.filter((x) => Math.hypot(x, y) <= radius))
    .map((inside) => inside.length)
    .reduce((soFar, count) => soFar + count);
  return 4 * squares * side * side;
}

export function main(args: string[]) {
  const n = Number(args[0]);
  console.log(`square root of ${n}: ${squareRoot(n).toFixed(3)}`);
  console.log(`circle of radius ${n}: ${area(n, 100).toFixed(1)}`);
  console.log(`ways to climb ${n} stairs: ${stairs(n)}`);
  console.log(`L shapes on a board ${2 ** n} wide: ${tiles(2 ** n)}`);
}
