#include <stdint.h>
#include <stdio.h>

typedef enum { RED, BLACK = 5 } colour;
typedef struct { float x, y; } point;
union blob { int i; float f; };

static int twice(int x) { return 2 * x; }

point walk(register int n, colour c, point p, unsigned long long big, uint8_t byte, char ch,
           int (*f)(int), void *any, FILE *file, union blob u, double d)
{
    if (n-- == 0) return p;
    return walk(n, c == RED ? BLACK : RED, (point){p.y, p.x}, big + 1, byte, '\0', 0, &d, NULL, u, d / 4);
}

int main(void) { walk(1, RED, (point){0.1f, 2}, -1ULL, 200, 'x', twice, 0, stdout, (union blob){1}, 1); }
