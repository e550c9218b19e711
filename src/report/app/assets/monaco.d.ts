// As much of the Monaco editor's API as the page uses.

interface Range {
  startLineNumber: number;
  startColumn: number;
  endLineNumber: number;
  endColumn: number;
}

export interface Marker extends Range {
  message: string;
  severity?: number;
}

interface Model {
  getFullModelRange(): Range;
  detectIndentation(usesSpaces: boolean, width: number): void;
}

interface CodeEditor {
  getModel(): Model;
  getValue(options: { preserveBOM: boolean; lineEnding: string }): string;
  setValue(text: string): void;
  executeEdits(source: string, edits: { range: Range; text: string }[]): boolean;
  pushUndoStop(): boolean;
  setPosition(position: { lineNumber: number; column: number }): void;
  revealLineInCenterIfOutsideViewport(line: number): void;
  deltaDecorations(old: string[], added: { range: Range; options: object }[]): string[];
  getContentHeight(): number;
  focus(): void;
  onDidChangeModelContent(listener: () => void): void;
  onDidContentSizeChange(listener: () => void): void;
  onDidPaste(listener: () => void): void;
  dispose(): void;
}

interface Language {
  id: string;
  extensions?: string[];
  loader(): Promise<{ conf: object; language: object }>;
}

export const MarkerSeverity: { Error: number };

export const editor: {
  create(host: HTMLElement, options: object): CodeEditor;
  defineTheme(name: string, theme: object): void;
  setTheme(name: string): void;
  setModelLanguage(model: Model, language: string): void;
  setModelMarkers(model: Model, owner: string, markers: Marker[]): void;
};

export const languages: {
  getLanguages(): Language[];
  register(language: { id: string }): void;
  setLanguageConfiguration(id: string, configuration: object): void;
  setMonarchTokensProvider(id: string, tokens: object): void;
};
