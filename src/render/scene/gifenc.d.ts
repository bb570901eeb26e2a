declare module 'gifenc/dist/gifenc.js' {
  interface FrameOptions {
    palette?: readonly (readonly number[])[] | undefined;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  interface Encoder {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
    bytesView(): Uint8Array;
  }
  const gifenc: { GIFEncoder(): Encoder };
  export = gifenc;
}
