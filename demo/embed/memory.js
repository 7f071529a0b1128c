// Keeps the choices through a reload. Where the browser refuses storage, the builder does without.
const KEY = 'arcade-demo:embed';

const fieldsOf = (form) => form.querySelectorAll('[name]:not([type=color])');
const isSwitch = ({ type }) => type === 'checkbox' || type === 'radio';
const keyOf = ({ type, name, value }) => (type === 'radio' ? `${name}=${value}` : name);

export function remember(form, others) {
  const fields = [...fieldsOf(form)].map((field) => [
    keyOf(field),
    isSwitch(field) ? field.checked : field.value,
  ]);
  try {
    localStorage.setItem(KEY, JSON.stringify({ fields: Object.fromEntries(fields), ...others }));
  } catch {
    // See above.
  }
}

/** Fills the form in, and gives whatever else was remembered. */
export function recall(form) {
  try {
    const { fields, ...others } = JSON.parse(localStorage.getItem(KEY));
    for (const field of fieldsOf(form)) {
      if (keyOf(field) in fields)
        field[isSwitch(field) ? 'checked' : 'value'] = fields[keyOf(field)];
    }
    return others;
  } catch {
    return {};
  }
}
