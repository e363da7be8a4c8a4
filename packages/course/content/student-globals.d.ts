/** All that a program sees beside ES2023. */
declare var console: {
  log(...data: unknown[]): void;
  error(...data: unknown[]): void;
};
