// Every function that the page can call on its worker. Each takes the words that it works on, and keeps no state.
export const api = {
  // summary
  // editor
  // graphs
  // transforms
};

export type Api = typeof api;
