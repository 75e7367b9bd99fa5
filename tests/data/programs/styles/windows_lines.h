#define ONE 1
#define BASE 3
static int less(int e) { return e - 1; }
