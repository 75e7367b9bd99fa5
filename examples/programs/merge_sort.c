/* Divide and conquer: sort each half, then merge the two.
 *     rectree tree merge_sort.c --levels */
#include <stdio.h>
#include <string.h>

enum { COUNT = 8 };

/* Makes one sorted run of the sorted runs a[lo..mid] and a[mid + 1..hi]. */
static void merge(int a[], int lo, int mid, int hi)
{
    int merged[COUNT];
    int left = lo, right = mid + 1;
    for (int i = lo; i <= hi; i++) {
        if (right > hi || (left <= mid && a[left] <= a[right]))
            merged[i] = a[left++];
        else
            merged[i] = a[right++];
    }
    memcpy(&a[lo], &merged[lo], (size_t)(hi - lo + 1) * sizeof a[0]);
}

static void merge_sort(int a[], int lo, int hi)
{
    if (lo >= hi)
        return;
    int mid = lo + (hi - lo) / 2;
    merge_sort(a, lo, mid);
    merge_sort(a, mid + 1, hi);
    merge(a, lo, mid, hi);
}

int main(void)
{
    int a[COUNT] = {6, 2, 8, 5, 1, 7, 4, 3};
    merge_sort(a, 0, COUNT - 1);
    for (int i = 0; i < COUNT; i++)
        printf("%d%c", a[i], i < COUNT - 1 ? ' ' : '\n');
    return 0;
}
