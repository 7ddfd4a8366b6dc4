// Everything that comes from Telegram. The page works the same if its script never loads.

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const launch = new URLSearchParams(location.hash.slice(1));
const app = () => window.Telegram?.WebApp;

export const initData = launch.get("tgWebAppData") ?? "";
export const startParameter = new URLSearchParams(initData).get("start_param");

/** Calls `onTheme` now, and again whenever light turns to dark or back. */
export function connect(onTheme) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const scheme = app()?.colorScheme ?? schemeAtLaunch() ?? (system.matches ? "dark" : "light");
    document.documentElement.dataset.theme = scheme;
    const paper = getComputedStyle(document.documentElement).getPropertyValue("--paper");
    app()?.setHeaderColor?.(app().isVersionAtLeast("6.9") ? paper : "bg_color");
    onTheme();
  };
  system.addEventListener("change", apply);
  apply();
  if (!initData) return; // An ordinary browser asks nothing of Telegram.
  const script = Object.assign(document.createElement("script"), { src: SCRIPT });
  script.addEventListener("load", () => {
    app().ready();
    app().expand();
    app().disableVerticalSwipes?.();
    app().onEvent("themeChanged", apply);
    apply();
  });
  document.head.append(script);
}

function schemeAtLaunch() {
  const background = /"bg_color":\s*"#(\w\w)(\w\w)(\w\w)"/.exec(launch.get("tgWebAppThemeParams"));
  if (!background) return null;
  const sum = background.slice(1).reduce((total, part) => total + Number.parseInt(part, 16), 0);
  return sum < 384 ? "dark" : "light";
}

export const haptics = {
  fork: () => app()?.HapticFeedback.selectionChanged(),
  bump: () => app()?.HapticFeedback.impactOccurred("rigid"),
  win: () => app()?.HapticFeedback.notificationOccurred("success"),
};

/** True if the text went to the clipboard, which the user has to be told. */
export async function share(text, url) {
  if (initData) {
    const link = `https://t.me/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
    app() ? app().openTelegramLink(link) : open(link);
  } else if (navigator.share) {
    await navigator.share({ text, url }).catch(() => {}); // Closing the sheet is no error.
  } else {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return true;
  }
  return false;
}
