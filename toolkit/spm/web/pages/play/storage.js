// @ts-check
// What this browser remembers. One that refuses to store anything remembers until the page is left.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @type {<Value>(name: string, otherwise: Value) => Value} */
export const recall = (name, otherwise) => {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(`spm play ${name}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
};

/** @type {(name: string, value: unknown) => void} */
export const remember = (name, value) => {
  try {
    localStorage.setItem(`spm play ${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
};
