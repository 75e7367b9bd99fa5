/* The colours of a GIF. A picture holds only inks and, along edges, blends of two of them, so a
 * palette made of those needs no dithering. */
#ifndef RT_FORMAT_CAIRO_PALETTE_H
#define RT_FORMAT_CAIRO_PALETTE_H

#include "scene/theme.h"

/* GIF has 256 entries. The last is no colour: it marks the pixels that did not change. */
enum { RT_PALETTE_SIZE = 256, RT_UNCHANGED = RT_PALETTE_SIZE - 1, RT_PALETTE_MEMORY = 1 << 14 };

typedef struct {
    unsigned count;
    uint8_t rgb[3 * RT_PALETTE_SIZE];
    uint32_t recent[RT_PALETTE_MEMORY]; /* a colour, and in the top byte its entry plus 1 */
} rt_palette;

/* The caller frees it with g_free. */
rt_palette *rt_palette_new(rt_theme theme);

/* The entry nearest to one of Cairo's pixels. */
uint8_t rt_palette_entry(rt_palette *palette, uint32_t pixel);

#endif
