#include <stdio.h>
stars(n)
{
    if (n == 0) return;
    putchar('*'); putchar('0' + n); putchar('\n');
    return stars(n - 1);
}
main() { stars(2); }
