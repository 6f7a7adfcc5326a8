// The sizes that the layout and the page agree on, in pixels at a scale of 1.
export const FONT_SIZE = 11;
export const CHARACTER_WIDTH = 6.7;
export const LINE_HEIGHT = 15;
export const PADDING = 8;
export const MAX_COLUMNS = 52;
/** The top of an unfolded group, which holds its title. */
export const TITLE_HEIGHT = 24;
/** Between edges that run side by side. */
export const LANE_GAP = 16;
/** How far an edge goes on before it turns round. */
export const TURN_DEPTH = 14;

export const clip = (text: string, columns: number): string =>
  text.length > columns ? `${text.slice(0, columns - 1)}…` : text;
