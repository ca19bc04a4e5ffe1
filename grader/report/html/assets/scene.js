// What stands in a figure at one frame: for each type of mark, a Map from its place to the mark.

const keyOf = (value) => JSON.stringify(value);
const CELL_PAIRS = { Heat: "values", Text: "texts", Arrows: "directions" };
const EDGE_OR_NODE_IDENTITY = ["type", "id", "source", "target"];

// Long animations arrive with runs of frames nested inside one.
const unnested = (mark) => (mark.type === "Frame" ? (mark.add ?? []).flatMap(unnested) : [mark]);

function everyMark(picture) {
  const frames = (picture.frames ?? []).flatMap((frame) => [...(frame.add ?? []), ...(frame.show ?? [])]);
  return [...(picture.marks ?? []), ...frames].flatMap(unnested);
}

function edgeKey(picture, source, target) {
  const ends = [keyOf(source), keyOf(target)];
  return (picture.directed === false ? ends.sort() : ends).join(">");
}

class Scene {
  constructor(picture, layers) {
    this.picture = picture;
    this.layers = layers ?? new Map();
    if (!layers) (picture.marks ?? []).forEach((mark, index) => this.addFirst(mark, index));
  }

  layer(type) {
    if (!this.layers.has(type)) this.layers.set(type, new Map());
    return this.layers.get(type);
  }

  all(type) {
    return [...this.layer(type).values()];
  }

  // A mark as [key, entry] pairs, one for each place that it covers.
  pieces(mark) {
    const { type } = mark;
    if (type === "Fill" || type === "Patch") return mark.cells.map((at) => [keyOf(at), { mark, at }]);
    if (type === "Sprites") return mark.at.map((at) => [keyOf([at, mark.sprite]), { mark, at }]);
    if (type === "Burst") return [[keyOf(mark.cell), mark]];
    if (type === "Banner") return [["", mark]];
    if (type === "Markers") {
      return mark.at.map((at) => [keyOf([at, mark.shape ?? "circle", mark.text ?? ""]), { mark, at }]);
    }
    if (CELL_PAIRS[type]) return mark[CELL_PAIRS[type]].map(([at, value]) => [keyOf(at), { mark, at, value }]);
    if (type === "Node" || type === "Actor") return [[keyOf(mark.id), mark]];
    if (type === "Edge") return [[edgeKey(this.picture, mark.source, mark.target), mark]];
    return [[keyOf([styleOf(mark), mark.label ?? ""]), mark]];
  }

  // A figure's own marks never hide each other: like curves all stay, and parallel edges share a text.
  addFirst(mark, index) {
    const layer = this.layer(mark.type);
    if (["Line", "Bars", "Region", "Edge"].includes(mark.type)) {
      const [[key]] = this.pieces(mark);
      const earlier = layer.get(key);
      if (earlier && mark.type !== "Edge") return void layer.set(`${key}${index}`, mark);
      if (earlier && "text" in earlier && "text" in mark && earlier.text !== mark.text) {
        return this.add({ ...mark, text: `${asText(earlier.text)}, ${asText(mark.text)}` });
      }
    }
    this.add(mark);
  }

  add(mark) {
    if (mark.type === "Frame") return this.advance(mark);
    const layer = this.layer(mark.type);
    const merges = mark.type === "Node" || mark.type === "Edge";
    for (const [key, entry] of this.pieces(mark)) layer.set(key, merges ? { ...layer.get(key), ...entry } : entry);
  }

  remove(mark) {
    const layer = this.layer(mark.type);
    const merges = mark.type === "Node" || mark.type === "Edge";
    const options = merges ? Object.keys(mark).filter((name) => !EDGE_OR_NODE_IDENTITY.includes(name)) : [];
    for (const [key] of this.pieces(mark)) {
      if (!options.length || !layer.has(key)) layer.delete(key);
      else layer.set(key, Object.fromEntries(Object.entries(layer.get(key)).filter(([name]) => !options.includes(name))));
    }
  }

  advance(frame) {
    frame.remove?.forEach((mark) => this.remove(mark));
    frame.add?.forEach((mark) => this.add(mark));
  }

  showing(marks = []) {
    const copy = new Scene(this.picture, new Map([...this.layers].map(([type, layer]) => [type, new Map(layer)])));
    marks.forEach((mark) => copy.add(mark));
    return copy;
  }
}

// Returns a function from a frame's index to its scene. Going forward costs only the changes.
function timeline(picture) {
  const frames = picture.frames ?? [];
  let scene = new Scene(picture);
  let applied = 0;
  return (index) => {
    if (applied > index + 1) [scene, applied] = [new Scene(picture), 0];
    while (applied <= index && applied < frames.length) scene.advance(frames[applied++]);
    return scene.showing(frames[index]?.show);
  };
}
