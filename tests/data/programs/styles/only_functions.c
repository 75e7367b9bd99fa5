#define COUNT 2
int unused(int n) { return n ? unused(n - 1) : 0; }
int largest(const int *a, int n)
{
    if (n == 1) return a[0];
    int rest = largest(a + 1, n - 1);
    return a[0] > rest ? a[0] : rest;
}
