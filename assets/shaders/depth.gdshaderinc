// The depth chart's value for a pixel in the very row at which its tile sorts. 0 is no tile.
const float LEVEL = 48.0;
