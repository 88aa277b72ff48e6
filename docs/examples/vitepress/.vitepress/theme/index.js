import "nqueens-visualizer/element";

export { default } from "vitepress/theme";
