#include <string.h>
void fill(int n)
{
    char small[4];
    if (n) fill(n - 1);
    else memset(small, 'x', 200);
}
int main(void) { fill(1); }
