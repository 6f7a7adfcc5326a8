import fc from "fast-check";
import { expect, test } from "vitest";
import { captionOf } from "../../inspector/views/graph/captions.js";
import { carried } from "../../inspector/views/graph/place.js";
import { graph } from "../../inspector/worker/graph.js";
import { assemble } from "../../src/index.js";
import { flowText, flowWords, LARGE, loop, MIXED, selection } from "../support/flow-samples.js";
import { FLAVORS, randomProgram } from "../support/random-cfg.js";

function drawn(words, isUnfolded = (_) => true) {
  const { parts, chosen } = graph.controlFlow(words);
  return { parts, ...graph.drawFlow(words, chosen, new Set([...parts.keys()].filter(isUnfolded))) };
}

function treeOf(parts, at = 0) {
  const { kind, name, flaw } = parts[at];
  if (kind === "block") return flaw ? `${name}(${flaw})` : name;
  return `${kind}[${parts.flatMap(({ parent }, i) => (parent === at ? treeOf(parts, i) : [])).join(" ")}]`;
}

const edgeTexts = ({ parts, edges }) =>
  edges.map(({ from, to, kind, label }) => `${parts[from].name} ${label || kind} ${parts[to].name}`);

/** Boxes lie apart and in their frames, and each edge runs from its source to its target through no box. */
function faultsOf({ parts, boxes, edges, stops }) {
  const faults = [];
  const boxOf = new Map(boxes.map((box) => [box.part, box]));
  const leaves = boxes.filter(({ isFrame }) => !isFrame);
  const cuts = (a, b) =>
    a.x + 0.01 < b.x + b.width &&
    b.x + 0.01 < a.x + a.width &&
    a.y + 0.01 < b.y + b.height &&
    b.y + 0.01 < a.y + a.height;
  const isOn = (stop, { x, width }, y) => Math.abs(stop.y - y) < 0.01 && stop.x >= x && stop.x <= x + width;
  for (const box of boxes.slice(1)) {
    const { parent } = parts[box.part];
    const { x, y, width, height } = boxOf.get(parent);
    if (!(box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height))
      faults.push(`${box.part} leaves its frame`);
    if (boxes.some((it) => it !== box && parts[it.part].parent === parent && cuts(it, box)))
      faults.push(`${box.part} overlaps`);
  }
  for (const { from, to, firstStop, lastStop } of edges) {
    let at = firstStop;
    for (; stops[at].next >= 0; at = stops[at].next) {
      const [a, b] = [stops[at], stops[stops[at].next]];
      const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
      const span = { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
      if (leaves.some((box) => cuts(box, span))) faults.push(`${from} to ${to} cuts a box`);
    }
    const [source, target] = [boxOf.get(from), boxOf.get(to)];
    if (
      at !== lastStop ||
      !isOn(stops[firstStop], source, source.y + source.height) ||
      !isOn(stops[at], target, target.y)
    )
      faults.push(`${from} to ${to} misses an end`);
  }
  return faults;
}

test("blocks nest in their constructs, and edges carry their cases", () => {
  const drawing = drawn(flowWords(MIXED));
  expect(treeOf(drawing.parts)).toBe(
    "function[%entry loop[%spin] switch[%pick %low %negative %other] %picked " +
      "loop[%head selection[%body %then] %merge %next] %exit]",
  );
  expect(edgeTexts(drawing).filter((it) => /^%(spin|pick) /.test(it))).toEqual([
    "%spin true %spin",
    "%spin false %pick",
    "%spin merge %pick",
    "%pick case 1, 2 %low",
    "%pick case -7 %negative",
    "%pick default %other",
    "%pick merge %picked",
  ]);
  expect(edgeTexts(drawn(flowWords(MIXED), () => false))).toEqual([
    "%entry branch %spin",
    "%spin branch %pick",
    "%pick branch %picked",
    "%picked branch %head",
    "%head branch %exit",
  ]);
});

test("a loop without a merge instruction folds too", () => {
  const words = flowWords(loop("", selection("")).replace(/Op\w+Merge.*?None/g, ""));
  expect(treeOf(drawn(words).parts)).toBe("function[%entry loop[%head %body %then %merge %next] %exit]");
});

test("broken control flow is drawn, with its flaws named", () => {
  const drawing = drawn(
    flowWords(`OpBranchConditional %test %open %fn
      %open = OpLabel  OpNop
      %dead = OpLabel  OpBranch %open
      %last = OpLabel`),
  );
  expect(treeOf(drawing.parts)).toMatch(
    /^function\[%entry %open\(no terminator\) %\w+\(no such block\) %dead\(unreachable\) %last\(unreachable\)\]$/,
  );
  expect(faultsOf(drawing)).toEqual([]);
  expect(graph.controlFlow(assemble("OpCapability Shader")).parts).toEqual([]);
});

test.each(FLAVORS)("%s programs are laid out soundly, whatever is folded", (flavor) => {
  for (let seed = 0; seed < 25; seed++)
    for (const isUnfolded of [() => true, (part) => (part + seed) % 3 > 0])
      expect(faultsOf(drawn(randomProgram(flavor, seed), isUnfolded)), `seed ${seed}`).toEqual([]);
});

test("so are any branches with any merge instructions", () => {
  const block = fc.record({ form: fc.nat(11), targets: fc.array(fc.nat(40), { minLength: 5, maxLength: 5 }) });
  const property = fc.property(
    fc.array(block, { minLength: 1, maxLength: 40, size: "max" }),
    fc.nat(9),
    (blocks, fold) => {
      const body = blocks.map(({ form, targets }, i) => {
        const [a, b, c, d, e] = targets.map((it) => `%b${it % blocks.length}`);
        const merge = ["", `OpSelectionMerge ${d} None`, `OpLoopMerge ${d} ${e} None`][form % 3];
        const ends = [
          `OpBranch ${a}`,
          `OpBranchConditional %test ${a} ${b}`,
          `OpSwitch %n ${a} 1 ${b} 2 ${c}`,
          "OpKill",
        ];
        return `${merge} ${ends[form % 4]} %b${i} = OpLabel`;
      });
      const drawing = drawn(flowWords(body.join("\n")), (part) => part % 7 !== fold);
      expect(drawing.parts[0].blockCount).toBe(blocks.length + 1);
      expect(faultsOf(drawing)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each(Object.keys(LARGE))("a large %s opens small, and its drawing grows about linearly", (shape) => {
  const stopCounts = [200, 2000].map((n) => {
    const words = flowWords(LARGE[shape](n));
    const { overview } = graph.controlFlow(words);
    const { boxes } = graph.drawFlow(words, 0, new Set(overview));
    expect(boxes.length).toBeGreaterThan(5);
    expect(boxes[0].height).toBeLessThan(2000);
    expect(boxes[0].width).toBeLessThan(3000);
    const whole = drawn(words);
    expect(whole.boxes.filter(({ text }) => text).length).toBeGreaterThan(n);
    return whole.stops.length;
  });
  // An edge has stops in each run that it leaves or enters, and runs nest to a logarithmic depth.
  expect(stopCounts[1] / stopCounts[0]).toBeLessThan(18);
});

test("a search finds ids and names, whole names first, in every function", () => {
  const other = "%helper = OpFunction %void None %fn  %then1 = OpLabel  OpReturn  OpFunctionEnd";
  const words = flowWords(selection(10) + selection(2), other);
  const find = (query) =>
    graph.findBlocks(words, query, 1).map(({ choice, wordOffset }) => {
      return graph.controlFlow(words, choice).parts.findLast((it) => it.wordOffset === wordOffset).name;
    });
  expect(find("THEN")).toEqual(["%then10", "%then2", "%then1"]);
  expect(find("%then1")).toEqual(["%then1", "%then10"]);
  expect(find(`%${words[graph.findBlocks(words, "merge2", 1)[0].wordOffset + 1]}`)).toEqual(["%merge2"]);
  expect(find("main")).toEqual([]);
});

test("folds follow names through an edit, and the shape through a renumbering", () => {
  const body = loop("A", selection("A")) + loop("B", selection("B"));
  const flow = graph.controlFlow(flowWords(body));
  const at = ({ parts }, name) => parts.findIndex((it) => it.name === name);
  const unfolded = new Set(flow.overview.filter((it) => it !== at(flow, "%headB")));
  const place = { flow, unfolded, chosen: at(flow, "%thenA"), seen: at(flow, "%exitA") };

  const edited = graph.controlFlow(flowWords(selection("New") + body));
  const moved = carried(place, edited);
  expect(edited.parts.filter(({ kind }, i) => kind !== "block" && !moved.unfolded.has(i))).toMatchObject([
    { name: "%headB" },
  ]);
  expect([moved.chosen, moved.seen]).toEqual([at(edited, "%thenA"), at(edited, "%exitA")]);

  const stripped = graph.controlFlow(assemble(flowText(body).replace(/OpName.*/g, "")));
  expect(carried(place, stripped)).toEqual({ ...place, flow: stripped });
  expect(carried(place, { ...edited, name: "%other" })).toBeUndefined();
});

test("a block with less room says less, and counts what it leaves out", () => {
  const text = { lines: ["a", "b", "c", "… 15 more", "y", "z"], instructionCount: 20 };
  expect([1, 2, 4, 7].map((room) => captionOf({ kind: "block", name: "%b" }, text, room).join("|"))).toEqual([
    "%b",
    "%b|20 instructions",
    "%b|a|… 18 more|z",
    "%b|a|b|c|… 15 more|y|z",
  ]);
});
