#include <setjmp.h>
static jmp_buf out;
int dive(int n)
{
    if (n == 0) goto bottom;
    if (n > 5) return n;
    do { dive(n - 1); } while (0);
bottom:
    longjmp(out, 1);
}
int main(void) { if (!setjmp(out)) dive(1); else dive(9); }
