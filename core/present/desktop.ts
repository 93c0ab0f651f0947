/** Stands for a file that the analyst chose or that Afterword made for them. */
export interface FileHandle {
  handle: string;
  name: string;
}

/** What the native menus ask of the page. */
export type Command =
  | 'open-archives'
  | 'open-folder'
  | 'open-case'
  | 'open-sample'
  | 'close-case'
  | 'take-files'
  | 'back'
  | 'forward';

/** What the desktop shell's preload script gives the page. */
export interface Desktop {
  grant(file: File): Promise<FileHandle>;
  chooseFiles(kind: 'files' | 'folder'): Promise<FileHandle[]>;
  /** The files that the system has asked Afterword to open since the last call. */
  takeFiles(): Promise<FileHandle[]>;
  /** Returns the folder of the chosen case, or null. */
  chooseCase(): Promise<string | null>;
  /** Asks where to save the file, and copies it there. */
  save(handle: string): Promise<void>;
  /** Asks where to save an HTML file as PDF, and prints it there. */
  savePdf(handle: string): Promise<void>;
  /** Returns a function that stops the listening. */
  onCommand(listener: (command: Command) => void): () => void;
}
