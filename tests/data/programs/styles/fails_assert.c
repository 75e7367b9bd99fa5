#include <assert.h>
int down(int n)
{
    assert(n > 0);
    return down(n - 1);
}
int main(void) { return down(1); }
