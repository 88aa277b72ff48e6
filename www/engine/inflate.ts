/** The bytes of a file that the build deflated and wrote into the script as base64. */
export function inflate(base64: string): Promise<ArrayBuffer> {
  const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return new Response(
    packed.stream().pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
}
