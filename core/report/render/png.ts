import font from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?inline';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import program from '@resvg/resvg-wasm/index_bg.wasm?url&inline';

/** About 240 dots an inch on the page. */
const ZOOM = 2.5;

function bytesOf(dataUrl: string): Buffer {
  return Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
}

let started: Promise<void> | undefined;

/** Word and LibreOffice each draw SVG in their own way, but a PNG alike. */
export async function toPng(svg: string): Promise<Uint8Array> {
  await (started ??= initWasm(bytesOf(program)));
  const picture = new Resvg(svg, {
    background: 'white',
    fitTo: { mode: 'zoom', value: ZOOM },
    font: { fontBuffers: [bytesOf(font)], defaultFontFamily: 'Arimo' },
  });
  const image = picture.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    picture.free();
  }
}
