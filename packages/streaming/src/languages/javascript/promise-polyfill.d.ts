declare module "promise-polyfill" {
  const polyfill: PromiseConstructor & {
    _immediateFn: (job: () => void) => void;
    _unhandledRejectionFn: (reason: unknown) => void;
  };
  export default polyfill;
}
