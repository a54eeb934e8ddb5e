// The pinned release ships no types. It is the last without an install script, which in later ones downloads CUDA.
declare module 'onnxruntime-node' {
  export * from 'onnxruntime-common';
}
