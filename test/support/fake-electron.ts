// Stands in for the `electron` module, recording what the shell asks of it.
import { EventEmitter } from 'node:events';

/** Electron's `shell`, with all that has been set up and what the analyst will answer. */
export const shell = {
  schemes: [],
  protocols: new Map(),
  ipc: new Map(),
  handlers: {},
  spelling: {},
  menu: [],
  sent: [],
  exposed: {},
  exited: false,
  popup: [],
  opened: [],
  openPath: async (path) => void shell.opened.push(path),
  answers: { open: [], save: '', question: 0 },
};

let ready = false;

export const app = Object.assign(new EventEmitter(), {
  isPackaged: true,
  requestSingleInstanceLock: () => true,
  setAboutPanelOptions: () => undefined,
  isReady: () => ready,
  whenReady: () => Promise.resolve().then(() => void (ready = true)),
  quit: () => app.emit('will-quit', { preventDefault: () => undefined }),
  exit: () => void (shell.exited = true),
});

export const protocol = {
  registerSchemesAsPrivileged(schemes) {
    if (ready) throw new Error('Schemes must be registered before the app is ready');
    shell.schemes.push(...schemes);
  },
  handle: (scheme, handler) => shell.protocols.set(scheme, handler),
};

export const session = {
  get defaultSession() {
    if (!ready) throw new Error('Session can only be received when app is ready');
    return {
      webRequest: { onBeforeRequest: (handler) => (shell.handlers.request = handler) },
      setPermissionRequestHandler: (handler) => (shell.handlers.askPermission = handler),
      setPermissionCheckHandler: (handler) => (shell.handlers.hasPermission = handler),
      setSpellCheckerEnabled: (enabled) => (shell.spelling.enabled = enabled),
      setSpellCheckerLanguages: (languages) => (shell.spelling.languages = languages),
    };
  },
};

const windows = [];

export class BrowserWindow extends EventEmitter {
  static getAllWindows = () => windows;
  url = '';
  webContents = Object.assign(new EventEmitter(), {
    openHandler: undefined,
    setWindowOpenHandler: (handler) => (this.webContents.openHandler = handler),
    getURL: () => this.url,
    send: (_channel, command) => shell.sent.push(command),
    /** "Prints" the page as its own text. */
    printToPDF: async () => (await shell.protocols.get('app')(new Request(this.url))).text(),
  });

  constructor(public options) {
    super();
    windows.push(this);
    app.emit('web-contents-created', {}, this.webContents);
  }

  loadURL = async (url) => void (this.url = url);
  isMinimized = () => false;
  focus = () => undefined;
  destroy = () => windows.splice(windows.indexOf(this), 1);
}

export const dialog = {
  showOpenDialog: async () => ({ filePaths: shell.answers.open }),
  showErrorBox(title, cause) {
    throw new Error(`${title}: ${cause}`);
  },
  showSaveDialog: async () => ({ canceled: !shell.answers.save, filePath: shell.answers.save }),
  showMessageBoxSync: () => shell.answers.question,
};

export const Menu = {
  buildFromTemplate: (template) => ({ template, popup: () => (shell.popup = template) }),
  setApplicationMenu: (menu) => (shell.menu = menu.template),
};

export const nativeTheme = { shouldUseDarkColors: false };
export const ipcMain = { handle: (channel, handler) => shell.ipc.set(channel, handler) };
export const ipcRenderer = Object.assign(new EventEmitter(), {
  invoke: async (channel, argument) =>
    shell.ipc.get(channel)({ senderFrame: { url: windows[0].url } }, argument),
});
export const contextBridge = { exposeInMainWorld: (name, api) => (shell.exposed[name] = api) };
export const webUtils = { getPathForFile: (file) => file.path };
