/* The colours of a GIF. A picture holds only inks and, along edges, blends of two of them, so a
 * palette made of those needs no dithering. */
#ifndef RT_PALETTE_H
#define RT_PALETTE_H

#include "figure/theme.h"

/* GIF has 256, of which one marks the pixels that did not change. */
enum { RT_PALETTE_SIZE = 255, RT_PALETTE_MEMORY = 1 << 14 };

typedef struct {
    unsigned count;
    uint8_t rgb[3 * RT_PALETTE_SIZE];
    uint32_t recent[RT_PALETTE_MEMORY]; /* a colour, and in the top byte its entry plus 1 */
} rt_palette;

/* The caller frees it with g_free. */
rt_palette *rt_palette_new(rt_theme theme);

/* Turns Cairo's pixels into the nearest entries. */
void rt_palette_map(rt_palette *palette, const uint32_t *pixels, size_t count, uint8_t *entries);

#endif
