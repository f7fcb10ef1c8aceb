// Saves what is on the board as a file.
import { shown } from "./board.js";
import { onPress, typed } from "./dom.js";
import { Job } from "./job.js";
import { notify } from "./messages.js";
import { address } from "./state.js";

/** @type {Record<string, string>} */
const extensions = { animation: "svg", grid: "txt", moves: "txt" };
/** A PNG has this many pixels for each of the SVG's, to be sharp on a dense screen. */
const density = 2;
/** iOS refuses a canvas of more pixels than this. */
const maxPixels = 4096 * 4096;

const job = new Job();

/** @param {Uint8Array<ArrayBuffer>} svg */
async function toPNG(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const scale = Math.min(density, Math.sqrt(maxPixels / (image.width * image.height)));
  const canvas = new OffscreenCanvas(Math.floor(scale * image.width), Math.floor(scale * image.height));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

onPress("save", async () => {
  if (!shown) return;
  const { rows, cols } = shown.board;
  const format = typed("format", HTMLSelectElement).value;
  const source = format === "png" ? "svg" : format;
  const reply = await job.run("Making the file", { op: "save", address: address(), format: source, scene: shown });
  if (!reply?.file) return notify(reply?.error);
  const bytes = new TextEncoder().encode(reply.file);
  const file = format === "png" ? await toPNG(bytes).catch(() => undefined) : new Blob([bytes]);
  if (!file) return notify("This browser could not make the PNG. Save the picture as SVG instead.");
  const anchor = document.createElement("a");
  anchor.download = `knightstour-${rows}x${cols}.${extensions[format] ?? format}`;
  anchor.href = URL.createObjectURL(file);
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
});
