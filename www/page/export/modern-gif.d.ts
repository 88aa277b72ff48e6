// The package's own types do not compile under `nodenext`. The suffix hides them from the
// compiler, and the bundler drops it.
declare module "modern-gif?untyped" {
  export function encode(options: {
    width: number;
    height: number;
    maxColors: number;
    looped: boolean;
    frames: { data: ArrayBuffer; delay: number }[];
  }): Promise<ArrayBuffer>;
}
