#include <stdio.h>
#define MAX 100

void merge(int a[], int low, int mid, int high)
{
    int b[MAX], i = low, j = mid + 1, k = 0;
    while (i <= mid || j <= high)
        b[k++] = j > high || (i <= mid && a[i] < a[j]) ? a[i++] : a[j++];
    for (i = 0; i < k; i++)
        a[low + i] = b[i];
}

void sort(int a[], int low, int high)
{
    if (low < high) {
        int mid = (low + high) / 2;
        sort(a, low, mid);
        sort(a, mid + 1, high);
        merge(a, low, mid, high);
    }
}

int main()
{
    int a[MAX], n, i;
    printf("How many? ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", &a[i]);
    sort(a, 0, n - 1);
}
