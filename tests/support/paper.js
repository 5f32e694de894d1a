import { execFileSync, spawnSync } from "node:child_process";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import jsQR from "jsqr";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";

const DOTS_PER_POINT = 300 / 72;

function decode(canvas) {
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}

export const FIRST_SHEET = { preferCSSPageSize: true, pageRanges: "1" };

/** Prints the page to PDF. Each sheet has its size in points, its text, and a way to scan it. */
export async function print(page, options = { preferCSSPageSize: true }) {
  const pdf = await getDocument({ data: new Uint8Array(await page.pdf(options)), verbosity: 0 }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const { items } = await sheet.getTextContent();
    sheets.push({
      size: sheet.view.slice(2),
      text: items.map((item) => item.str).join(" ").replace(/\s+/g, " "),
      async countPictures() {
        const { fnArray } = await sheet.getOperatorList();
        return fnArray.filter((operation) => operation === OPS.paintImageXObject).length;
      },
      /** Reads the QR code in one part of a sheet cut into columns and rows, at 300 dpi. */
      async scan([column, row], [columns, rows]) {
        const whole = sheet.getViewport({ scale: DOTS_PER_POINT });
        const [width, height] = [Math.round(whole.width / columns), Math.round(whole.height / rows)];
        const viewport = whole.clone({ offsetX: -column * width, offsetY: -row * height });
        const { canvas, context } = pdf.canvasFactory.create(width, height);
        await sheet.render({ canvasContext: context, viewport }).promise;
        return decode(canvas);
      },
    });
  }
  return sheets;
}

export const hasPoppler = !spawnSync("pdftoppm", ["-v"]).error;

/** Reads the QR code on a page of one card, as poppler draws it for a 600 dpi printer. Linux prints through poppler. */
export async function scanThroughPoppler(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const crop = (await roundTheCode(page)).flatMap((mm, side) => [["-x", "-y", "-W", "-H"][side], Math.round((mm * 600) / 25.4)]);
  return decodeImage(execFileSync("pdftoppm", ["-r", "600", ...crop, "-gray", "-png", "-singlefile", "-"], { input, maxBuffer: Infinity }));
}

/** What a phone's camera would take in of the paper: its left, top, width and height in mm. */
async function roundTheCode(page) {
  const [sheetWidth, margin, around] = [186, 12, 10];
  const [sheet, code] = [await page.locator(".sheet").boundingBox(), await page.locator(".sheet .qr").boundingBox()];
  const mm = (pixels) => (pixels * sheetWidth) / sheet.width;
  const size = mm(code.width) + 2 * around;
  return [margin + mm(code.x - sheet.x) - around, margin + mm(code.y - sheet.y) - around, size, size];
}

/** Reads a QR code from the screen. */
export async function scan(locator) {
  return decodeImage(await locator.screenshot());
}

async function decodeImage(png) {
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return decode(canvas);
}
