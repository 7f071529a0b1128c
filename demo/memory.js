// Keeps a page's settings through a reload. Where the browser refuses storage, it does without.
const keyOf = (name) => `arcade-demo:${name}`;

export function store(name, value) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // See above.
  }
}

/** Null if there is nothing. */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)));
  } catch {
    return null;
  }
}

const fieldsOf = (form) => form.querySelectorAll('[name]:not([type=color])');
const propertyOf = ({ type }) => (type === 'checkbox' || type === 'radio' ? 'checked' : 'value');
const idOf = ({ type, name, value }) => (type === 'radio' ? `${name}=${value}` : name);

export function remember(name, form, others) {
  const fields = [...fieldsOf(form)].map((field) => [idOf(field), field[propertyOf(field)]]);
  store(name, { fields: Object.fromEntries(fields), ...others });
}

/** Fills the form in, and gives whatever else was remembered. */
export function recall(name, form) {
  const { fields, ...others } = stored(name) ?? {};
  for (const field of fieldsOf(form)) {
    const value = fields?.[idOf(field)];
    if (value !== undefined) field[propertyOf(field)] = value;
  }
  return others;
}
