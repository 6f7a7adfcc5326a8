// Which samplers go with which images.
//
// The two operands of an OpSampledImage are followed back together. Where they are parameters, each call replaces both at
// once, so a function that two callers share does not pair one's image with the other's sampler.
import type { Body, Vertex } from "./use-graph.js";

/** An image and a sampler that meet in a function, or in one that it calls. */
export interface Pair {
  readonly image: Vertex;
  readonly sampler: Vertex;
  readonly body: Body;
}

const isComputed = (vertex: Vertex): boolean => vertex.variable < 0 && vertex.parameter < 0;

/**
 * Uses up `pending`, and gives the pairs of variables that it comes to. Selects among n images and n samplers make n²
 * pairs, so it gives nothing if that takes more than `budget` steps.
 */
export function resolvePairs(pending: Pair[], budget: number): Pair[] | undefined {
  const found: Pair[] = [];
  let seen: Set<string> | undefined;
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const { image, sampler, body } = pair;
    const computed = isComputed(image) ? image : isComputed(sampler) ? sampler : undefined;
    const owner = image.parameter >= 0 ? image.body : sampler.parameter >= 0 ? sampler.body : undefined;
    if (!computed && !owner) {
      found.push(pair);
      continue;
    }
    // Most pairs are two loads of variables, and only a fork can lead to a pair again.
    if (!computed || computed.sources?.next) {
      const key = `${image.index} ${sampler.index} ${body.id}`;
      if (seen?.has(key)) continue;
      (seen ??= new Set()).add(key);
    }
    if (computed) {
      for (let edge = computed.sources; edge; edge = edge.next, budget--) {
        const { source } = edge;
        pending.push(computed === image ? { image: source, sampler, body } : { image, sampler: source, body });
      }
    } else {
      for (const { caller, args } of owner!.calls) {
        const passed = (vertex: Vertex): Vertex | undefined =>
          vertex.parameter >= 0 && vertex.body === owner ? args[vertex.parameter] : vertex;
        const [first, second] = [passed(image), passed(sampler)];
        if (first && second) pending.push({ image: first, sampler: second, body: caller });
        budget--;
      }
    }
    if (budget < 0) return undefined;
  }
  return found;
}
