/* Sheets of paper, filled from the top. */
#include "worksheet/figure/paper.h"

#include "scene/clipped.h"

#define FOOTER 20.0

static void free_page(void *page)
{
    rt_scene_free(page);
}

static void add_page(rt_paper *paper)
{
    rt_scene *page = rt_scene_new(paper->fonts);
    page->width = paper->width + 2 * paper->margin;
    page->height = paper->height + FOOTER + 2 * paper->margin;
    g_ptr_array_add(paper->pages, page);
    paper->y = 0;
}

rt_paper *rt_paper_new(rt_fonts *fonts, rt_point area, double margin)
{
    rt_paper *paper = g_new(rt_paper, 1);
    *paper = (rt_paper){fonts,           margin, area.x,
                        area.y - FOOTER, 0,      g_ptr_array_new_with_free_func(free_page)};
    add_page(paper);
    return paper;
}

void rt_paper_free(rt_paper *paper)
{
    g_ptr_array_unref(paper->pages);
    g_free(paper);
}

void rt_paper_add(rt_paper *paper, const rt_scene *block, double gap)
{
    if (paper->y > 0 && paper->y + gap + block->height > paper->height)
        add_page(paper);
    paper->y += paper->y > 0 ? gap : 0;
    rt_scene_place(paper->pages->pdata[paper->pages->len - 1], block,
                   (rt_point){paper->margin, paper->margin + paper->y}, "");
    paper->y += block->height;
}

void rt_paper_finish(rt_paper *paper, const char *title, const char *remark)
{
    double y = paper->margin + paper->height + FOOTER - RT_LINE_HEIGHT / 2;
    for (guint i = 0; i < paper->pages->len; i++) {
        rt_scene *page = paper->pages->pdata[i];
        g_autofree char *number = g_strdup_printf("Page %u of %u", i + 1, paper->pages->len);
        rt_scene_describe(page, title, remark);
        double taken = rt_scene_text(page, (rt_point){paper->margin + paper->width, y}, number,
                                     (rt_font){RT_INK_MUTED, RT_SANS, RT_RIGHT, 0});
        rt_scene_clipped_text(page, (rt_point){paper->margin, y}, paper->width - taken - FOOTER,
                              remark, (rt_font){.ink = RT_INK_MUTED});
    }
}

rt_scene *rt_paper_as_one_scene(const rt_paper *paper)
{
    rt_scene *scene = rt_scene_new(paper->fonts);
    for (guint i = 0; i < paper->pages->len; i++) {
        const rt_scene *page = paper->pages->pdata[i];
        rt_point corner = {0, scene->height};
        if (i > 0)
            rt_scene_line(scene, corner, (rt_point){page->width, corner.y},
                          (rt_pen){RT_INK_NONE, RT_INK_FAINT, 0.6, RT_DASHED});
        rt_scene_place(scene, page, corner, "");
        rt_scene_describe(scene, page->title, page->description);
        scene->width = page->width;
        scene->height += page->height;
    }
    return scene;
}
