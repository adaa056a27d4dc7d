/* Repeatable noise from 0 to 1, for textures that tile. */
#pragma once

/* One unrelated value for each cell. */
double noise_cell(int x, int y, int seed);

/* Smooth noise over the unit square, with this many bumps across and down. It wraps at the edges. */
double noise_smooth(double u, double v, int across, int down, int seed);

/* The same, with finer layers added. */
double noise_layered(double u, double v, int across, int down, int layers, int seed);
