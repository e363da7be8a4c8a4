/** The synchronous decoder inside unbzip2-stream, which needs nothing of Node's. */
declare module "unbzip2-stream/lib/bzip2.js" {
  type Bits = (count: number) => number;
  const decoder: {
    crcTable: number[];
    array(bytes: Uint8Array): Bits;
    /** Gives the block size, in units of 100,000 bytes. */
    header(bits: Bits): number;
    /** Unpacks a block, and gives the stream's checksum so far; null at the stream's end. */
    decompress(
      bits: Bits,
      onByte: (byte: number) => void,
      block: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default decoder;
}
