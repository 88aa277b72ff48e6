// A bare import, which a bundler drops unless the package declares its side effect.
import "nqueens-visualizer/element";
