/* Points and rectangles. x runs right and y down. */
#ifndef RT_BASE_GEOMETRY_H
#define RT_BASE_GEOMETRY_H

#define RT_INCH 72.0 /* in points */
#define RT_MM (RT_INCH / 25.4)

typedef struct {
    double x, y;
} rt_point;

typedef struct {
    double x, y, width, height;
} rt_rect;

static inline double rt_right(rt_rect rect)
{
    return rect.x + rect.width;
}

static inline double rt_bottom(rt_rect rect)
{
    return rect.y + rect.height;
}

static inline rt_point rt_middle(rt_rect rect)
{
    return (rt_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

#endif
