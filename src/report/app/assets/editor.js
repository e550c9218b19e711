// The code editor, which grows with its text.

import * as monaco from "./monaco.js";

Object.assign(window, { MonacoEnvironment: { getWorker: () => new Worker("/monaco.worker.js") } });

const dark = matchMedia("(prefers-color-scheme: dark)");
const OPTIONS = {
  automaticLayout: true,
  contextmenu: false,
  folding: false,
  fontFamily: 'ui-monospace, Consolas, "DejaVu Sans Mono", "Noto Sans Mono CJK KR", monospace',
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  links: false,
  minimap: { enabled: false },
  occurrencesHighlight: false,
  overviewRulerLanes: 0,
  padding: { top: 8, bottom: 8 },
  quickSuggestions: false,
  renderLineHighlight: "none",
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false },
  // Hangul is no suspicious character.
  unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false },
  unusualLineTerminators: "off",
};

function takeThePagesTheme() {
  const background = getComputedStyle(document.body).getPropertyValue("--field").trim();
  const theme = { base: dark.matches ? "vs-dark" : "vs", inherit: true, rules: [] };
  monaco.editor.defineTheme("page", { ...theme, colors: { "editor.background": background } });
  monaco.editor.setTheme("page");
}
takeThePagesTheme();
dark.addEventListener("change", takeThePagesTheme);

/** The options for a text in the input language. */
export const DESCRIPTION = { language: "description", wordWrap: "on" };
monaco.languages.register({ id: DESCRIPTION.language });
monaco.languages.setMonarchTokensProvider(DESCRIPTION.language, {
  tokenizer: {
    root: [
      [/"[^"]*"|\/\[[^/]*\//, "string"],
      [/#.*/, "comment"],
      [/[a-zA-Z_]\w*/, "identifier"],
      [/\d[\d_e]*/, "number"],
    ],
  },
});

/** @type {Map<string, Promise<string>>} */
const grammars = new Map();

/**
 * The id of a language that has only the colours of that one. Monaco's own JavaScript would also
 * load a type checker.
 * @type {(extensions: string[]) => Promise<string> | undefined}
 */
function grammarOf(extensions) {
  const known = monaco.languages.getLanguages();
  const language = known.find((it) => extensions.some((own) => it.extensions?.includes(`.${own}`)));
  if (!language) return undefined;
  const id = `plain-${language.id}`;
  const register = async () => {
    const { conf, language: tokens } = await language.loader();
    monaco.languages.register({ id });
    monaco.languages.setLanguageConfiguration(id, conf);
    monaco.languages.setMonarchTokensProvider(id, tokens);
    return id;
  };
  return grammars.set(id, grammars.get(id) ?? register()).get(id);
}

export class Editor {
  #editor;
  #isWriting = false;
  /** @type {string[]} */
  #highlights = [];

  /**
   * @param {HTMLElement} host
   * @param {() => void} onChange hears of the user's changes only
   * @param {object} [options]
   */
  constructor(host, onChange, options) {
    const editor = monaco.editor.create(host, {
      ...OPTIONS,
      ariaLabel: host.dataset.name,
      ...options,
    });
    this.#editor = editor;
    editor.onDidChangeModelContent(() => {
      host.classList.toggle("filled", this.text !== "");
      if (!this.#isWriting) onChange();
    });
    editor.onDidPaste(() => editor.getModel().detectIndentation(true, 4));
    editor.onDidContentSizeChange(() => (host.style.height = `${editor.getContentHeight()}px`));
    let hasEscaped = false;
    /** @param {KeyboardEvent} event */
    const letTabLeave = (event) => {
      if (event.key === "Tab" && hasEscaped) event.stopPropagation();
      if (event.key !== "Shift") hasEscaped = event.key === "Escape";
    };
    host.addEventListener("keydown", letTabLeave, { capture: true });
  }

  get text() {
    return this.#editor.getValue({ preserveBOM: false, lineEnding: "\n" });
  }

  /** Ctrl+Z brings back what was there. */
  set text(text) {
    if (text === this.text) return;
    const editor = this.#editor;
    this.#isWriting = true;
    if (this.text === "") editor.setValue(text);
    else {
      editor.pushUndoStop();
      editor.executeEdits("page", [{ range: editor.getModel().getFullModelRange(), text }]);
      editor.pushUndoStop();
      editor.setPosition({ lineNumber: 1, column: 1 });
    }
    this.#isWriting = false;
  }

  /** @param {string[]} extensions those of its language */
  async colour(extensions) {
    const id = (await grammarOf(extensions)) ?? "plaintext";
    const model = this.#editor.getModel();
    // It may have been removed meanwhile.
    if (model) monaco.editor.setModelLanguage(model, id);
  }

  /** @param {monaco.Marker[]} errors */
  mark(errors) {
    const markers = errors.map((it) => ({ ...it, severity: monaco.MarkerSeverity.Error }));
    monaco.editor.setModelMarkers(this.#editor.getModel(), "page", markers);
  }

  /** @param {number[]} lines */
  highlight(lines) {
    const highlights = lines.map((line) => ({
      range: { startLineNumber: line, startColumn: 1, endLineNumber: line, endColumn: 1 },
      options: { isWholeLine: true, className: "hinted" },
    }));
    this.#highlights = this.#editor.deltaDecorations(this.#highlights, highlights);
    lines.forEach((line) => this.#editor.revealLineInCenterIfOutsideViewport(line));
  }

  focus() {
    this.#editor.focus();
  }

  dispose() {
    this.#editor.dispose();
  }
}
