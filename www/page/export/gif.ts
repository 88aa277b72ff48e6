/*! modern-gif and modern-palette

MIT License

Copyright (c) 2021-PRESENT wxm

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

import { encode } from "modern-gif?untyped";

// The encoder takes a whole film in one call that cannot be paused, and holds every frame meanwhile.
// So it is given one frame at a time, and its one-frame files are joined, each with its own colours.

/** Where the parts of a one-frame GIF with a table of 256 colours and no loop begin. */
const COLORS = 13;
const CONTROL = COLORS + 3 * 256;
const IMAGE = CONTROL + 8;
const PIXELS = IMAGE + 10;

/** Enough for flat colours with smooth edges. More would only make the file larger. */
const MOST_COLORS = 64;

const LOOP_FOREVER = "!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0";
const KEEP_FRAME_WITH_TRANSPARENCY = 0b101;
const HAS_256_COLORS = 0b1000_0111;
const TRAILER = ";";

export class GifWriter {
  readonly #parts: BlobPart[] = [];
  #previous: Uint32Array | undefined;

  /** Adds an opaque frame, shown for `delay` milliseconds. */
  async add({ data, width, height }: ImageData, delay: number): Promise<void> {
    const pixels = new Uint32Array(data.buffer);
    const previous = this.#previous;
    this.#previous = pixels;
    // What has not changed is transparent, which takes almost no bytes.
    const changes = pixels.map((pixel, index) => (pixel === previous?.[index] ? 0 : pixel));
    const frames = [{ data: changes.buffer, delay }];
    const file = new Uint8Array(
      await encode({ width, height, frames, maxColors: MOST_COLORS, looped: false }),
    );

    if (!previous) {
      const loop = Uint8Array.from(LOOP_FOREVER, (character) => character.charCodeAt(0));
      this.#parts.push(file.slice(0, CONTROL), loop);
    }
    file[CONTROL + 3] = KEEP_FRAME_WITH_TRANSPARENCY;
    file[PIXELS - 1] = HAS_256_COLORS;
    this.#parts.push(
      file.slice(CONTROL, PIXELS),
      file.slice(COLORS, CONTROL),
      file.slice(PIXELS, -TRAILER.length),
    );
  }

  finish(): Blob {
    return new Blob([...this.#parts, TRAILER], { type: "image/gif" });
  }
}
