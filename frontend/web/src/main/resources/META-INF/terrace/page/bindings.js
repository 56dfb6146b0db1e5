// TeaVM's runtime for WebAssembly makes its bindings with `new Function`, which the content security policy forbids.
// These are the functions that it asks for, each with a pattern for the source that it would compile.

/** @typedef {(...args: any[]) => any} Binding */

const NativeFunction = Function;

/** @type {[RegExp, (found: string[]) => Binding][]} */
const BINDINGS = [
  // Calls from Java.
  [/^try\{returninstance!==null\?instance\[method\]\(/, () => callMethod],
  [/^try\{returnfn\(/, () => callFunction],
  [/^try\{returnnewconstructor\(/, () => construct],
  [/^return\[[p\d,]*\]$/, () => (...items) => items],

  // Java's objects and methods, as JavaScript sees them.
  [/^returnfunction[\w$]+\(marker,javaObject\)/, () => defineClass],
  [/^returnfunction\([p\d,]*\)\{try\{returnfn\((this)?/, ([, self]) => (self ? defineMethod : defineFunction)],

  // The scripts in TeaVM's own class library. The page's own are in browser.js.
  [/^returnnewFunction\('wrapCallFromJavaToJs'/, () => (wrap, ...source) => bindingFor(["wrap", ...source]).bind(null, wrap)],
  [/^returntypeof\w+===?'undefined';$/, () => (_wrap, value) => value === undefined],
  [/^return\w+\.toString\(\);$/, () => (_wrap, value) => value.toString()],
  [/^\{return\{\};\}$/, () => () => ({})],
  [/^returnindexedDB\|\|/, () => () => indexedDB],
];

/** @type {Binding} */
function callMethod(rethrow, getGlobal, instance, method, ...args) {
  try {
    return instance === null ? getGlobal(method)(...args) : instance[method](...args);
  } catch (failure) {
    return rethrow(failure);
  }
}

/** @type {Binding} */
function callFunction(rethrow, callee, ...args) {
  try {
    return callee(...args);
  } catch (failure) {
    return rethrow(failure);
  }
}

/** @type {Binding} */
function construct(rethrow, type, ...args) {
  try {
    return new type(...args);
  } catch (failure) {
    return rethrow(failure);
  }
}

/** @type {Binding} */
function defineClass(initialise) {
  /** @type {Binding} @this {object} */
  return function (marker, javaObject) {
    return initialise.call(this, marker, javaObject);
  };
}

/** @type {Binding} */
function defineMethod(rethrow, method) {
  /** @type {Binding} @this {object} */
  return function (...args) {
    return callFunction(rethrow, method, this, ...args);
  };
}

/** @type {Binding} */
function defineFunction(rethrow, callee) {
  return callFunction.bind(null, rethrow, callee);
}

/**
 * @param {string[]} source the names of the parameters, and then the body
 * @returns {Binding}
 */
function bindingFor(source) {
  const body = source[source.length - 1].replace(/\s/g, "");
  const returnedName = /^return(\w+);$/.exec(body)?.[1];
  if (returnedName) {
    const index = source.indexOf(returnedName);
    return index < 0 ? () => Reflect.get(globalThis, returnedName) : (...args) => args[index];
  }
  for (const [pattern, binding] of BINDINGS) {
    const found = pattern.exec(body);
    if (found) {
      return binding(found);
    }
  }
  // The policy refuses this, unless a debugger or a test's driver is asking.
  try {
    return /** @type {Binding} */ (Reflect.construct(NativeFunction, source));
  } catch (cause) {
    throw new EvalError(`bindings.js has no function for: ${body}`, { cause });
  }
}

/** Has `new Function` answer from the bindings. */
export function installBindings() {
  globalThis.Function = new Proxy(NativeFunction, { construct: (_type, source) => bindingFor(source) });
}
