// A picture must look the same in the preview and on the pasted page, or say why it does not.
import { create } from '../dom.js';

/** A larger file is scaled down, since it travels inside the snippet. */
const MAX_BYTES = 30_000;
const MAX_SIDE_PX = 256;

const RELATIVE =
  'The preview cannot show this: the pasted page will look for it on your own site. To see it here, pick the file.';
const BROKEN = 'No picture could be loaded from this address.';
const UNREADABLE = 'That file is no picture that this browser can read.';

/** Whether an address leads to the same picture from any page. */
export const isAbsolute = (address) => /^(https?|data):/i.test(address);

async function load(src) {
  const image = create('img', { src });
  await image.decode();
  return image;
}

function asDataUrl(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
  });
}

async function addressOf(file) {
  const whole = await asDataUrl(file);
  const image = await load(whole);
  if (file.size <= MAX_BYTES) return whole;
  const scale = Math.min(1, MAX_SIDE_PX / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = create('canvas', { width, height });
  canvas.getContext('2d').drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/webp', 0.9);
}

const partsOf = (group) => ({
  field: group.querySelector('[name]'),
  note: group.querySelector('[role=status]'),
});

/** Says beneath each picture's field what is wrong with its address. */
export function checkPictures(form) {
  for (const { field, note } of [...form.querySelectorAll('.picture')].map(partsOf)) {
    const address = field.value.trim();
    if (address === field.dataset.checked) continue;
    field.dataset.checked = address;
    note.textContent = address && !isAbsolute(address) ? RELATIVE : '';
    if (!isAbsolute(address)) continue;
    load(address).catch(() => field.dataset.checked === address && (note.textContent = BROKEN));
  }
}

function addPicker(group) {
  const picker = create('input', { type: 'file', accept: 'image/*', className: 'visually-hidden' });
  picker.ariaLabel = `Pick a file for ${group.dataset.of}`;
  group.firstElementChild.after(create('label', { className: 'button' }, 'Pick a file', picker));
  group.append(create('small', { role: 'status' }));
  return { picker, ...partsOf(group) };
}

/** Gives each picture a button. A file that is picked goes into the field as a `data:` address. */
export function takePickedFiles(form, changed) {
  for (const { field, picker, note } of [...form.querySelectorAll('.picture')].map(addPicker)) {
    picker.addEventListener('change', async () => {
      const [file] = picker.files;
      if (!file) return;
      try {
        field.value = await addressOf(file);
        note.textContent = '';
        changed();
      } catch {
        note.textContent = UNREADABLE;
      }
      picker.value = '';
    });
  }
}
