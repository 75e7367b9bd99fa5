/* The themes. The disks' colours are Okabe and Ito's, which colour-blind readers can tell apart.
 * No colour carries meaning alone, so `print` loses nothing in grey. */
#include "scene/theme.h"

typedef struct {
    const char *name;
    rt_ink first;
    unsigned count;
    unsigned colours[3][RT_DISK_INKS]; /* by rt_theme */
} ink_family;

// clang-format off
static const ink_family families[] = {
    {"paper", RT_INK_PAPER, 1, {{0xFFFFFF}, {0x14181F}, {0xFFFFFF}}},
    {"text",  RT_INK_TEXT,  1, {{0x1C2230}, {0xEEF1F6}, {0x000000}}},
    {"muted", RT_INK_MUTED, 1, {{0x525B6B}, {0xB9C1CE}, {0x444444}}},
    {"line",  RT_INK_LINE,  1, {{0x7D8799}, {0x8893A5}, {0x666666}}},
    {"faint", RT_INK_FAINT, 1, {{0xBAC1CC}, {0x4D5665}, {0xAAAAAA}}},
    {"shade", RT_INK_SHADE, 1, {{0xF1F3F6}, {0x232933}, {0xF0F0F0}}},
    {"frame", RT_INK_FRAME, 1, {{0xB44A00}, {0xFFAB66}, {0x000000}}},
    {"order", RT_INK_ORDER, 1, {{0x1A5CBF}, {0x86B8FF}, {0x000000}}},
    {"fault", RT_INK_FAULT, 1, {{0xB3111E}, {0xFF9C9C}, {0x000000}}},
    {"disk", RT_INK_DISK, RT_DISK_INKS, {
        {0xE69F00, 0x56B4E9, 0x009E73, 0xCC79A7, 0xD55E00, 0x0072B2, 0xE0D232},
        {0xE69F00, 0x56B4E9, 0x1FB68A, 0xCC79A7, 0xEB7420, 0x3C8FD0, 0xF0E442},
        {0x222222, 0x999999, 0x555555, 0xAAAAAA, 0x333333, 0x888888, 0x666666}}},
    {"tint", RT_INK_TINT, RT_DISK_INKS, {
        {0xFCEFD2, 0xE0F1FB, 0xD5EFE6, 0xF7E7F0, 0xFAE1CF, 0xD6E5F4, 0xFAF8CF},
        {0x453818, 0x233C4F, 0x164138, 0x41303F, 0x482E1F, 0x1E3450, 0x403F1E},
        {0xFFFFFF, 0xF2F2F2, 0xFFFFFF, 0xF2F2F2, 0xFFFFFF, 0xF2F2F2, 0xFFFFFF}}},
    {"glow", RT_INK_GLOW, RT_DISK_INKS, {
        {0xF8D588, 0xB0DCF6, 0xA3DFC9, 0xF0C9DF, 0xF8C9A6, 0xB7D5F2, 0xF3EC8C},
        {0x5E4813, 0x27506B, 0x145645, 0x633F58, 0x6B3C1C, 0x244C78, 0x524F1C},
        {0xD6D6D6, 0xD6D6D6, 0xD6D6D6, 0xD6D6D6, 0xD6D6D6, 0xD6D6D6, 0xD6D6D6}}},
    {"exit", RT_INK_EXIT, RT_EXIT_INKS, {
        {0xE3E6EB, 0xBFE9D5, 0xCDE5FA, 0xF7D9E8, 0xF6F1B5, 0xE3DAF7, 0xFBDCC4},
        {0x333A46, 0x164A3B, 0x1E4160, 0x54304A, 0x4A4718, 0x3D3263, 0x573420},
        {0xE9E9E9, 0xC2C2C2, 0xD6D6D6, 0xF4F4F4, 0xC2C2C2, 0xD6D6D6, 0xB4B4B4}}},
    {"change", RT_INK_CHANGE, 1, {{0xFDE4A8}, {0x614A12}, {0xD0D0D0}}},
    {"hue", RT_INK_HUE, RT_HUE_INKS, {
        {0x4A5262, 0x0067A6, 0xF5A93B, 0x7FDCC0, 0x94407A},
        {0xD5DAE3, 0x2A73B8, 0xF5A93B, 0x7FDCC0, 0xA04A85},
        {0xFFFFFF, 0x000000, 0xC4C4C4, 0xFFFFFF, 0x6A6A6A}}},
    {"onhue", RT_INK_ON_HUE, RT_HUE_INKS, {
        {0xFFFFFF, 0xFFFFFF, 0x1C2230, 0x1C2230, 0xFFFFFF},
        {0x14181F, 0xFFFFFF, 0x14181F, 0x14181F, 0xFFFFFF},
        {0x000000, 0xFFFFFF, 0x000000, 0x000000, 0xFFFFFF}}},
    {"call", RT_INK_CALL, RT_CALL_INKS, {
        {0xA98600, 0x8A5CC4, 0x2C8BC4}, {0xE3C94F, 0xBE9BF0, 0x6CBDEE}, {0x000000, 0x000000, 0x000000}}},
    {"band", RT_INK_BAND, RT_CALL_INKS, {
        {0xFDF4C8, 0xEDE3FA, 0xDAEFFB}, {0x423C1A, 0x3A2F52, 0x1F3A4C}, {0xF0F0F0, 0xE0E0E0, 0xE8E8E8}}},
};
// clang-format on

static const ink_family *family_of(rt_ink ink)
{
    const ink_family *family = families;
    while (ink >= family->first + family->count)
        family++;
    return family;
}

rt_ink rt_nth_ink(rt_ink family, unsigned n)
{
    return family + n % family_of(family)->count;
}

unsigned rt_ink_colour(rt_ink ink, rt_theme theme)
{
    const ink_family *family = family_of(ink);
    return ink == RT_INK_NONE ? 0 : family->colours[theme][ink - family->first];
}

rt_ink_name rt_name_of_ink(rt_ink ink)
{
    const ink_family *family = family_of(ink);
    rt_ink_name name = {"none"};
    if (ink == RT_INK_NONE)
        return name;
    size_t length = g_strlcpy(name.text, family->name, sizeof name.text);
    if (family->count > 1)
        name.text[length] = (char)('1' + ink - family->first);
    return name;
}

/* Without printf, since a large SVG has a million of these. */
rt_ink_name rt_ink_hex(rt_ink ink, rt_theme theme)
{
    enum { DIGITS = 6, BASE = 16 };
    rt_ink_name hex = {"#"};
    unsigned colour = rt_ink_colour(ink, theme);
    for (size_t place = DIGITS; place > 0; place--, colour /= BASE)
        hex.text[place] = "0123456789abcdef"[colour % BASE];
    return hex;
}
