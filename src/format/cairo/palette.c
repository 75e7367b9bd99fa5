/* Chooses a GIF's colours: every ink exactly, then the blends that are missed most. */
#include "format/cairo/palette.h"

enum { BLEND_STEPS = 16, COLOUR_BITS = 0xFFFFFF };

/* Which inks are drawn on which, each a range of them. */
static const struct {
    rt_ink first, end, first_ground, ground_end;
} meetings[] = {
    {RT_INK_TEXT, RT_INK_TOTAL, RT_INK_PAPER, RT_INK_PAPER + 1},
    {RT_INK_TEXT, RT_INK_DISK, RT_INK_SHADE, RT_INK_SHADE + 1},
    {RT_INK_TEXT, RT_INK_FAINT, RT_INK_TINT, RT_INK_HUE},
    {RT_INK_FRAME, RT_INK_FAULT, RT_INK_TEXT, RT_INK_TEXT + 1},
};

typedef struct {
    unsigned colour, distance; /* to the nearest entry so far */
} candidate;

static unsigned channel(unsigned colour, unsigned index)
{
    return colour >> (16 - 8 * index) & 0xFF;
}

/* The eye is keenest for green, and least so for blue. */
static unsigned distance_to(const rt_palette *palette, unsigned entry, unsigned colour)
{
    static const int weights[] = {3, 4, 2};
    int sum = 0;
    for (unsigned i = 0; i < 3; i++) {
        int difference = (int)channel(colour, i) - palette->rgb[3 * entry + i];
        sum += weights[i] * difference * difference;
    }
    return (unsigned)sum;
}

static unsigned blend(unsigned ink, unsigned ground, unsigned step)
{
    unsigned colour = 0;
    for (unsigned i = 0; i < 3; i++)
        colour = colour << 8 |
                 (channel(ink, i) * step + channel(ground, i) * (BLEND_STEPS - step)) / BLEND_STEPS;
    return colour;
}

static void offer_blends(GArray *candidates, rt_ink ink, rt_ink ground, rt_theme theme)
{
    for (unsigned step = 1; step < BLEND_STEPS; step++) {
        candidate c = {blend(rt_ink_colour(ink, theme), rt_ink_colour(ground, theme), step),
                       G_MAXUINT};
        g_array_append_val(candidates, c);
    }
}

static GArray *blends_of(rt_theme theme)
{
    GArray *candidates = g_array_new(FALSE, FALSE, sizeof(candidate));
    for (size_t i = 0; i < G_N_ELEMENTS(meetings); i++)
        for (rt_ink ink = meetings[i].first; ink < meetings[i].end; ink++)
            for (rt_ink ground = meetings[i].first_ground; ground < meetings[i].ground_end;
                 ground++)
                offer_blends(candidates, ink, ground, theme);
    for (unsigned i = 0; i < RT_HUE_INKS; i++)
        offer_blends(candidates, RT_INK_ON_HUE + i, RT_INK_HUE + i, theme);
    return candidates;
}

/* Returns the candidate that is now furthest from every entry. */
static unsigned add_entry(rt_palette *palette, GArray *candidates, unsigned colour)
{
    unsigned entry = palette->count++;
    for (unsigned i = 0; i < 3; i++)
        palette->rgb[3 * entry + i] = (uint8_t)channel(colour, i);
    candidate furthest = {colour, 0};
    for (guint i = 0; i < candidates->len; i++) {
        candidate *c = &g_array_index(candidates, candidate, i);
        unsigned distance = distance_to(palette, entry, c->colour);
        c->distance = MIN(c->distance, distance);
        if (c->distance > furthest.distance)
            furthest = *c;
    }
    return furthest.colour;
}

rt_palette *rt_palette_new(rt_theme theme)
{
    rt_palette *palette = g_new0(rt_palette, 1);
    g_autoptr(GArray) candidates = blends_of(theme);
    unsigned missed = 0;
    for (rt_ink ink = RT_INK_PAPER; ink < RT_INK_TOTAL; ink++)
        missed = add_entry(palette, candidates, rt_ink_colour(ink, theme));
    while (palette->count < RT_UNCHANGED)
        missed = add_entry(palette, candidates, missed);
    return palette;
}

static uint32_t nearest(const rt_palette *palette, unsigned colour)
{
    unsigned best = 0, least = G_MAXUINT;
    for (unsigned entry = 0; entry < palette->count; entry++) {
        unsigned distance = distance_to(palette, entry, colour);
        best = distance < least ? entry : best;
        least = MIN(least, distance);
    }
    return best;
}

uint8_t rt_palette_entry(rt_palette *palette, uint32_t pixel)
{
    uint32_t colour = pixel & COLOUR_BITS;
    uint32_t *known = &palette->recent[(colour * 2654435761U >> 16) % RT_PALETTE_MEMORY];
    if (!*known || (*known & COLOUR_BITS) != colour)
        *known = (nearest(palette, colour) + 1) << 24 | colour;
    return (uint8_t)((*known >> 24) - 1);
}
