// The article has both languages in it. This shows one, and the figures follow the page's `lang`.

const TITLES = { en: document.title, zh: "一次一个皇后，看懂回溯" };

function chooseLanguage(): void {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language;
  const language = wanted.toLowerCase().startsWith("zh") ? "zh" : "en";
  document.documentElement.lang = language;
  document.title = TITLES[language];
}

chooseLanguage();
addEventListener("hashchange", chooseLanguage);
