export default {
  title: "Backtracking",
  // Without this, Vue looks for a component of that name, and reports a hydration mismatch.
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "n-queens" } } },
  themeConfig: {
    sidebar: [
      { text: "Dead ends", link: "/" },
      { text: "Solutions", link: "/solutions" },
    ],
    search: { provider: "local" },
  },
};
