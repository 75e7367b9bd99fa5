#include <stdio.h>
int main(void)
{
    static int left = 2;
    printf("%s %d\n", __func__, left);
    if (--left) main();
}
