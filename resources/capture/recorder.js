// Logs a page's WebGL calls and their data, and understands none of them. It runs after clock.js, before the page.
// An entry is [function, arguments, result, error, stack]; renderer/capture/Log.h reads it.
const { stringify } = JSON;
const records = new Map(); // By context.
const ids = new WeakMap();
const stacks = new Map();
const images = new WeakMap();
const textures = new Map(); // By id.
const mostBytes = 320 * 2 ** 20; // In base64 they must fit one string.
let lastId = 0, bytesLogged = 0, inside = false, helper, unknownContext;

const idOf = (object) => ids.get(object) ?? (ids.set(object, ++lastId), lastId);
const stackId = () => {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 24;
  const { stack } = new Error();
  Error.stackTraceLimit = limit;
  return stacks.get(stack) ?? stacks.set(stack, stacks.size).size - 1;
};
// The recorder's own calls are not logged.
function unlogged(work) {
  inside = true;
  try {
    return work();
  } finally {
    inside = false;
  }
}

function packed(view) {
  const bytes = view.buffer ? new Uint8Array(view.buffer, view.byteOffset, view.byteLength) : new Uint8Array(view);
  let text = "";
  if ((bytesLogged += bytes.length) > mostBytes) return {};
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
  return { type: view[Symbol.toStringTag], bytes: btoa(text) };
}

function readAll(gl, width, height) {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

// An image, a canvas or a video's frame, as the browser's own upload decodes it.
function pictureOf(source, from) {
  const conversion = from.getParameter(from.UNPACK_COLORSPACE_CONVERSION_WEBGL);
  const width = source.videoWidth || source.displayWidth || (!/\.svg\b/.test(source.src) && source.naturalWidth) || source.width;
  const height = source.videoHeight || source.displayHeight || (!/\.svg\b/.test(source.src) && source.naturalHeight) || source.height;
  const key = source instanceof HTMLImageElement && `${source.currentSrc} ${width} ${conversion}`;
  if (key && images.get(source)?.key === key && images.get(source).from === from) return { image: images.get(source).image };
  images.set(source, { key, from, image: ++lastId });
  const about = { image: lastId, width, height, url: source.currentSrc?.slice(0, 2000), baked: source instanceof ImageBitmap };
  if (source instanceof ImageData) return { ...about, ...packed(source.data) };
  if (!helper) {
    helper = new OffscreenCanvas(1, 1).getContext("webgl");
    const texture = helper.createTexture();
    helper.bindTexture(helper.TEXTURE_2D, texture);
    helper.bindFramebuffer(helper.FRAMEBUFFER, helper.createFramebuffer());
    helper.framebufferTexture2D(helper.FRAMEBUFFER, helper.COLOR_ATTACHMENT0, helper.TEXTURE_2D, texture, 0);
  }
  helper.pixelStorei(helper.UNPACK_COLORSPACE_CONVERSION_WEBGL, conversion);
  helper.texImage2D(helper.TEXTURE_2D, 0, helper.RGBA, helper.RGBA, helper.UNSIGNED_BYTE, source);
  return { ...about, ...packed(readAll(helper, width, height)) };
}

function encoded(value, name, gl) {
  if (value === null || typeof value === "boolean" || typeof value === "string") return value;
  if (typeof value !== "object") return Number.isFinite(value) ? value : { number: String(Number(value)) };
  const isData = /^(buffer|tex|compressed)/.test(name);
  if (isData && (ArrayBuffer.isView(value) || "byteLength" in value)) return packed(value);
  if (value[Symbol.iterator]) return Array.from(value, (item) => encoded(Number(item)));
  return isData && name.includes("Image") ? pictureOf(value, gl) : { id: idOf(value) };
}

// WebGL 2 takes an offset and a length after an array, which may be a program's whole memory.
function withoutRange(name, given) {
  const at = given.findIndex((value) => Array.isArray(value) || value?.subarray);
  const after = at + (name === "bufferData" ? 2 : 1);
  if (at < 0 || given.length <= after) return given;
  const [offset = 0, length] = given.slice(after);
  const end = length && !name.startsWith("tex") ? offset + length : undefined;
  return given.slice(0, after).with(at, given[at][Array.isArray(given[at]) ? "slice" : "subarray"](offset, end));
}

function describe(gl, program) {
  const list = (count, item) => Array.from({ length: gl.getProgramParameter(program, count) }, (_, index) => item(index));
  const variable = (info) => ({ name: info.name, type: info.type });
  return gl.getProgramParameter(program, gl.LINK_STATUS) && {
    attributes: list(gl.ACTIVE_ATTRIBUTES, (index) => variable(gl.getActiveAttrib(program, index)))
      .map((input) => ({ ...input, location: gl.getAttribLocation(program, input.name) })),
    uniforms: list(gl.ACTIVE_UNIFORMS, (index) => gl.getActiveUniform(program, index))
      .map((info) => ({ ...variable(info), size: info.size })),
    blocks: gl.uniformBlockBinding ? list(gl.ACTIVE_UNIFORM_BLOCKS, (index) => gl.getActiveUniformBlockName(program, index)) : [],
  };
}

// What transform feedback computed, by buffer.
function fedBack(gl) {
  const bound = gl.getParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING);
  const buffers = [0, 1, 2, 3].map((index) => gl.getIndexedParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, index));
  const contents = buffers.filter(Boolean).map((buffer) => {
    gl.bindBuffer(gl.TRANSFORM_FEEDBACK_BUFFER, buffer);
    const bytes = new Uint8Array(gl.getBufferParameter(gl.TRANSFORM_FEEDBACK_BUFFER, gl.BUFFER_SIZE));
    gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, bytes);
    return { id: idOf(buffer), ...packed(bytes) };
  });
  gl.bindBuffer(gl.TRANSFORM_FEEDBACK_BUFFER, bound);
  return contents;
}

function resultOf(gl, name, [first], result) {
  if (name === "linkProgram") return describe(gl, first);
  if (name === "compileShader") return gl.getShaderParameter(first, gl.COMPILE_STATUS);
  if (name === "createTexture" && result) textures.set(idOf(result), result);
  if (name === "endTransformFeedback") return fedBack(gl);
  return result === undefined ? null : encoded(result, "", gl);
}

// The page's own getError() gets it later.
function takeError(gl, record) {
  const error = gl.getError();
  if (error && !record.errors.includes(error)) record.errors.push(error);
  record.unchecked = false;
  return error;
}

function wrap(owner, key, contextOf) {
  const real = Object.getOwnPropertyDescriptor(owner, key).value;
  const name = key.replace(/(ANGLE|OES|WEBGL|EXT)$/, "");
  const isQuestion = /^(get(?!Extension|Error|\w+Location)|is|check|readPixels|flush|finish|clientWait|query)/.test(name);
  if (typeof real !== "function" || key === "constructor") return;
  const draws = /^(draw(Arrays|Elements|Range)|multiDraw|clear(Buffer|$)|blit)/.test(name);
  const isPlaced = draws || /Location$|Pointer$|^copyTex|^bufferData|^linkProgram/.test(name);
  const isUniform = name.startsWith("uniform");
  const isSetting = isUniform || /^(bind|useProgram|vertexAttrib|enable|disable|activeTexture)/.test(name);
  owner[key] = function (...given) {
    const gl = contextOf(this), record = records.get(gl);
    if (inside || !record) return real.apply(this, given);
    // A session has no multi-draw, and libraries make plain draws where it is missing.
    if (name === "getExtension" && /multi_draw/i.test(given[0])) return null;
    if (name === "getSupportedExtensions") return real.call(this)?.filter((each) => !/multi_draw/.test(each));
    if (name === "getError") return record.errors.shift() ?? real.call(this);
    if (name === "readPixels") record.log.push([name, []]);
    if (isQuestion) {
      record.unchecked = true;
      return real.apply(this, given);
    }
    // Asking for the error waits for the browser's GPU process, so a setting that it has taken once is trusted.
    const form = isSetting && name + given.map((value) => value?.length ?? (Object(value) === value ? `#${idOf(value)}` : isUniform || value));
    const isChecked = !clock.stopped && !name.startsWith("create") && !record.taken.has(form);
    while (isChecked && record.unchecked && unlogged(() => takeError(gl, record))) record.unchecked = true;
    record.unchecked ||= !isChecked;
    // After the frame that is kept, only the calls matter.
    const result = clock.stopped && draws ? undefined : real.apply(this, given);
    unlogged(() => {
      const error = isChecked ? takeError(gl, record) : 0;
      if (form && isChecked && !error) record.taken.add(form);
      if (name === "getExtension" && result) wrapExtension(result, gl);
      record.drew ||= draws && !gl.getParameter(gl.FRAMEBUFFER_BINDING);
      record.hasDraws ||= draws && name.startsWith("draw");
      const entry = [name, withoutRange(name, given).map((value) => encoded(value, name, gl)),
                     error ? null : resultOf(gl, name, given, result), error];
      record.log.push(error || isPlaced ? [...entry, stackId()] : entry);
    });
    return result;
  };
}

const contextOfExtension = new WeakMap();
function wrapExtension(extension, gl) {
  const kind = Object.getPrototypeOf(extension);
  if (!contextOfExtension.has(kind) && kind !== Object.prototype)
    for (const key of Object.getOwnPropertyNames(kind)) wrap(kind, key, (self) => contextOfExtension.get(self));
  contextOfExtension.set(kind, null).set(extension, gl);
}

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
  for (const key of Object.getOwnPropertyNames(prototype)) wrap(prototype, key, (gl) => gl);

for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
  const { getContext } = prototype;
  prototype.getContext = function (...given) {
    const gl = getContext.apply(this, given);
    if (!gl && /gl/i.test(given[0]) && !/^(experimental-)?webgl2?$/.test(given[0])) unknownContext = given[0];
    if (gl?.drawArrays && !inside && !records.has(gl)) {
      const whole = [0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight];
      records.set(gl, { log: [["viewport", whole], ["scissor", whole]], errors: [], taken: new Set(), frames: 0,
                        attributes: gl.getContextAttributes() });
    }
    return gl;
  };
  for (const side of ["width", "height"]) { // Setting either clears the canvas.
    const plain = Object.getOwnPropertyDescriptor(prototype, side);
    Object.defineProperty(prototype, side, { ...plain, set(value) {
      plain.set.call(this, value);
      for (const [gl, record] of records) if (gl.canvas === this) record.log.push(["resize", [], null, 0, stackId()]);
    } });
  }
}

// A page may show its result elsewhere, as it may after readPixels.
for (const [{ prototype }, key] of [[CanvasRenderingContext2D, "drawImage"], [HTMLCanvasElement, "toBlob"], [HTMLCanvasElement, "toDataURL"]]) {
  const real = prototype[key];
  prototype[key] = function (...given) {
    for (const [gl, record] of records) if ([this, given[0]].includes(gl.canvas)) record.log.push(["readPixels", []]);
    return real.apply(this, given);
  };
}

// Reads from a framebuffer or the canvas, whatever the page has set.
function reading(gl, framebuffer, read) {
  const isSecond = Boolean(gl.readBuffer);
  // Each is what to ask, how to set it, and the value that reading needs.
  const settings = [
    [gl.READ_FRAMEBUFFER_BINDING ?? gl.FRAMEBUFFER_BINDING, (to) => gl.bindFramebuffer(gl.READ_FRAMEBUFFER ?? gl.FRAMEBUFFER, to), framebuffer],
    [gl.PACK_ALIGNMENT, (to) => gl.pixelStorei(gl.PACK_ALIGNMENT, to), 4],
    ...(isSecond ? [
      [gl.PIXEL_PACK_BUFFER_BINDING, (to) => gl.bindBuffer(gl.PIXEL_PACK_BUFFER, to), null],
      [gl.READ_BUFFER, (to) => gl.readBuffer(to), framebuffer ? gl.COLOR_ATTACHMENT0 : gl.BACK],
      ...[gl.PACK_ROW_LENGTH, gl.PACK_SKIP_ROWS, gl.PACK_SKIP_PIXELS].map((name) => [name, (to) => gl.pixelStorei(name, to), 0]),
    ] : []),
  ];
  const restorers = settings.map(([name, set, needed]) => {
    const before = gl.getParameter(name);
    set(needed);
    return () => set(before);
  });
  const result = read();
  restorers.reverse().forEach((restore) => restore());
  return result;
}

// The layers of one mip level, as RGBA. One that cannot be read is empty.
function texelsOf(gl, record, { id, kind, type, level, size: [width, height, layers] }) {
  for (const name of ["OES_fbo_render_mipmap", "EXT_color_buffer_float"]) gl.getExtension(name);
  const from = gl.READ_FRAMEBUFFER ?? gl.FRAMEBUFFER, texture = textures.get(id);
  const Numbers = { FLOAT: Float32Array, INT: Int32Array, UNSIGNED_INT: Uint32Array }[type] ?? Uint8Array;
  if (bytesLogged + 4 * width * height * layers * Numbers.BYTES_PER_ELEMENT > mostBytes) return [];
  while (takeError(gl, record));
  return reading(gl, gl.createFramebuffer(), () => Array.from({ length: layers }, (_, layer) => {
    if (/3D|ARRAY/.test(kind)) gl.framebufferTextureLayer(from, gl.COLOR_ATTACHMENT0, texture, level, layer);
    else gl.framebufferTexture2D(from, gl.COLOR_ATTACHMENT0, /CUBE/.test(kind) ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : gl[kind], texture, level);
    const numbers = new Numbers(4 * width * height);
    gl.readPixels(0, 0, width, height, /INT/.test(type) ? gl.RGBA_INTEGER : gl.RGBA, gl[type], numbers);
    let failed = false;
    while (gl.getError()) failed = true;
    return failed ? {} : packed(numbers);
  }));
}

function endFrame(gl, record) {
  const size = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  record.log.push(["frame", [...size, clock.ticks, gl.canvas.isConnected === false]]);
  record.frames += record.drew ? 1 : 0;
  record.drew = false;
  if (!clock.stopped && !gl.isContextLost()) record.picture = reading(gl, null, () => readAll(gl, ...size));
}
clock.afterFrame = () => unlogged(() => records.forEach((record, gl) => record.drew && endFrame(gl, record)));

function takeLog(record, more = {}) {
  const { toJSON } = Array.prototype; // Some old libraries add one.
  delete Array.prototype.toJSON;
  const text = stringify({ log: record.log.splice(0), stacks: [...stacks.keys()], isCut: bytesLogged > mostBytes, ...more });
  if (toJSON) Array.prototype.toJSON = toJSON;
  return text;
}
Object.defineProperty(window, Symbol.for("shaderscope"), { value: {
  status: () => ({
    ticks: clock.ticks,
    unknownContext,
    canvases: [...records].map(([gl, { frames, hasDraws }]) => ({
      frames, hasDraws, name: gl.canvas.id ?? "", width: gl.canvas.width, height: gl.canvas.height, shown: Boolean(gl.canvas.isConnected),
    })),
  }),
  take(index) {
    const [gl, record] = [...records][index];
    if (record.drew || !record.frames) unlogged(() => endFrame(gl, record));
    clock.stop();
    const names = Object.entries(WebGL2RenderingContext).filter(([, value]) => typeof value === "number");
    return takeLog(record, { names, webgl: gl.texImage3D ? 2 : 1, attributes: record.attributes,
                             picture: packed(record.picture ?? new Uint8Array()) });
  },
  texelsOf: (index, wanted) => unlogged(() => texelsOf(...[...records][index], wanted)),
  async step(index, count) {
    await clock.step(count);
    return takeLog([...records.values()][index]);
  },
} });
